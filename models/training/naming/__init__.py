"""Makes the bundle of `models.naming`: graphs without weights, word vectors and the calibration."""
