- names:
    - ابن الأنباري
    - Ibn al-Anbari
  type: author
  ask:
    - abu-al-barakat-al-anbari
    - abu-bakr-ibn-al-anbari
