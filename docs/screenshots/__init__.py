"""Makes the manual's pictures afresh, by playing each guide in Chromium with simulated photos."""
