id: abu-al-husayn-al-bushanji
name:
  ar: أبو الحسين البوشنجي
  en: Abu al-Husayn al-Bushanji
died: 5th century
prominence: 1
ids:
  shamela: 1896
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
