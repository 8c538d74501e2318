id: nasif-al-yaziji
name:
  ar: ناصيف اليازجي
  en: Nasif al-Yaziji
died: 1287
prominence: 3
aliases:
  full:
    - ناصيف بن عبد الله بن ناصيف
  nisba:
    - اليازجي
ids:
  shamela: 1174
  openiti: 1287NasifNasraniYaziji
review:
  status: model-labelled
