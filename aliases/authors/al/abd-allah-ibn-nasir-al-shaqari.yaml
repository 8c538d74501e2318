id: abd-allah-ibn-nasir-al-shaqari
name:
  ar: عبد الله بن ناصر الشقاري
  en: Abd Allah ibn Nasir al-Shaqari
prominence: 1
aliases:
  nisba:
    - الشقاري
ids:
  shamela: 2162
review:
  status: model-labelled
