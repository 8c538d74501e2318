"""The chart of the comparison."""

import matplotlib
from matplotlib.figure import Figure

#: Each panel's title, the figure that its bars show, and how a bar is labelled.
PANELS = (
    ("Right first: catalogues", "library top1", "{:.0%}"),
    ("Citations", "citations top1", "{:.0%}"),
    ("Reading lists", "wild top1", "{:.0%}"),
    ("Median time, ms", "median ms", "{:.2f}"),
)
#: Text stays text, and the same figures give the same file.
STYLE = {"svg.fonttype": "none", "svg.hashsalt": "shuhra", "font.size": 10}


def draw(results, path):
    """Write a bar for each engine in each panel. The first engine stands out."""
    names = [name.rsplit(" ", 1)[0] for name in results]
    colours = ["#0f766e"] + ["#a8b0b9"] * (len(names) - 1)
    with matplotlib.rc_context(STYLE):
        figure = Figure(figsize=(8.5, 2.3), layout="constrained")
        figure.get_layout_engine().set(w_pad=0.1, h_pad=0.1)
        panels = figure.subplots(1, len(PANELS), sharey=True)
        for axes, (title, key, label) in zip(panels, PANELS, strict=True):
            values = [found[key] for found in results.values()]
            axes.bar_label(axes.barh(names, values, 0.68, color=colours), fmt=label, padding=3)
            axes.set_title(title, loc="left", fontsize=10, fontweight="bold")
            axes.set(xlim=(0, 1.3 * max(1, *values)), xticks=[])
            axes.tick_params(length=0)
            axes.spines[["top", "right", "bottom"]].set_visible(False)
        panels[0].invert_yaxis()
        path.parent.mkdir(exist_ok=True)
        figure.savefig(path, metadata={"Date": None, "Creator": None})
