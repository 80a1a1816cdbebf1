// Keep the screen on between snaps, where the browser allows it.

/**
 * Without a secure context there is no wake lock, but a playing video also counts. WebKit wants
 * one that has sound, is not muted and does not loop, and will start it only from a tap.
 */
function silentVideo() {
  const video = Object.assign(document.createElement("video"), {
    className: "awake",
    src: "/static/room/link/awake.mp4",
    preload: "none",
    playsInline: true,
    disableRemotePlayback: true,
    ontimeupdate: () => video.currentTime > video.duration / 2 && (video.currentTime = 0),
  });
  video.setAttribute("aria-hidden", "true");
  document.body.append(video);
  return () => video.play();
}

export function keepAwake() {
  /** @type {WakeLockSentinel | undefined} */
  let lock;
  const hold = navigator.wakeLock
    ? async () => (lock = lock?.released === false ? lock : await navigator.wakeLock.request())
    : silentVideo();
  // A browser may refuse, and lets go whenever the page is hidden.
  const renew = () => document.hidden || hold().catch(() => {});
  for (const event of ["visibilitychange", "click"]) addEventListener(event, renew);
  if (navigator.wakeLock) renew();
}
