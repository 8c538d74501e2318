id: abu-al-hasan-al-tabrizi
name:
  ar: أبو الحسن التبريزي
  en: Abu al-Hasan al-Tabrizi
died: 746
prominence: 1
ids:
  shamela: 60
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
