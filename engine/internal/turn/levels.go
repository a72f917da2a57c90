package turn

// AtLevel reads a list of figures that begins at level 1, and whose last holds for all higher ones.
func AtLevel(figures []int, level int) int { return figures[min(max(level, 1), len(figures))-1] }
