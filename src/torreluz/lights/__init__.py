"""Lights Out."""
