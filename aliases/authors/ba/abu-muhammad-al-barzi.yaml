id: abu-muhammad-al-barzi
name:
  ar: أبو محمد البرزي
  en: Abu Muhammad al-Barzi
died: 657
prominence: 1
ids:
  shamela: 3182
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
