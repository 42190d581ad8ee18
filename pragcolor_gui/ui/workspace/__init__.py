"""What the three views share: the phrase, its alternatives, and the sliders."""
