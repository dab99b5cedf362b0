"""What is drawn over the scene: panels, controls, pointers, the map and the banner."""
