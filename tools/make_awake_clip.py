"""Write the clip that keeps a phone's screen on. It needs ffmpeg.

WebKit holds off sleep only for a file that has both picture and sound, so it is black and silent.
"""

import subprocess
from pathlib import Path

CLIP = Path(__file__).parents[1] / "src/sideline/web/static/room/link/awake.mp4"
SECONDS = 10
PICTURE = ("-c:v", "libx264", "-profile:v", "baseline", "-pix_fmt", "yuv420p")
SOUND = ("-c:a", "aac", "-b:a", "8k")
SOURCES = ("color=black:size=16x16:rate=1", "anullsrc=sample_rate=8000:channel_layout=mono")
WITHOUT_TAGS = (
    "-bsf:v",
    "filter_units=remove_types=6",
    "-fflags",
    "+bitexact",
    "-flags",
    "+bitexact",
)

if __name__ == "__main__":
    inputs = [word for source in SOURCES for word in ("-f", "lavfi", "-i", source)]
    output = ("-t", str(SECONDS), "-movflags", "+faststart", "-y", str(CLIP))
    subprocess.run(
        ["ffmpeg", "-loglevel", "error", *inputs, *PICTURE, *SOUND, *WITHOUT_TAGS, *output],
        check=True,
    )
