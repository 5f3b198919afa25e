CLOSE notes
