"""What leaves the kiosk on paper or as a file."""
