"""The front desk: enrolling, finding and checking a child at the camera."""
