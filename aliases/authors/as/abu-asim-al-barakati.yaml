id: abu-asim-al-barakati
name:
  ar: أبو عاصم البركاتي
  en: Abu Asim al-Barakati
prominence: 1
aliases:
  nisba:
    - البركاتي
ids:
  shamela: 2538
review:
  status: model-labelled
