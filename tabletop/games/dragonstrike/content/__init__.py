"""What comes in the box: boards, adventures, creatures and cards, and their files."""
