"""The loop in which an executor and a mentor go round."""
