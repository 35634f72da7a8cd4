"""A screen for each job: play, study and solve."""
