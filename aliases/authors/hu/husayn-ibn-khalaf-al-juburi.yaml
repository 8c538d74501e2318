id: husayn-ibn-khalaf-al-juburi
name:
  ar: حسين بن خلف الجبوري
  en: Husayn ibn Khalaf al-Juburi
prominence: 1
aliases:
  nisba:
    - الجبوري
ids:
  shamela: 1600
review:
  status: model-labelled
