"""The rules of Faca Hit. They use no pygame, clock or drawing, and report by returning events."""
