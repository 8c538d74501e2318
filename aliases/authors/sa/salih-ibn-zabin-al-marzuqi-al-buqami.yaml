id: salih-ibn-zabin-al-marzuqi-al-buqami
name:
  ar: صالح بن زابن المرزوقي البقمي
  en: Salih ibn Zabin al-Marzuqi al-Buqami
prominence: 1
aliases:
  nisba:
    - المرزوقي
    - البقمي
ids:
  shamela: 1973
review:
  status: model-labelled
