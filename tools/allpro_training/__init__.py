"""The parts of tools/train_allpro.py."""
