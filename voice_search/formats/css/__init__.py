"""The CSS that browsers know and the SVG renderer does not, rewritten as CSS that it does."""
