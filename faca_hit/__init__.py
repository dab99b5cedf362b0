"""Faca Hit: bet fictional coins, throw knives into a turning log, and cash out in time."""
