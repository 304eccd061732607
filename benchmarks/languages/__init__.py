"""False errors on released TypeScript, JavaScript, Go and Java."""
