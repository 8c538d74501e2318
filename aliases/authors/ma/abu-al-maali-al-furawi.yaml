id: abu-al-maali-al-furawi
name:
  ar: أبو المعالي الفراوي
  en: Abu al-Ma'ali al-Furawi
died: 587
prominence: 1
school: shafii
aliases:
  full:
    - عبد المنعم بن عبد الله بن محمد بن الفضل
  kunya:
    - أبو المعالي
  nisba:
    - الفراوي
    - النيسابوري
    - الصاعدي
ids:
  shamela: 533
  openiti: 0587AbuMacaliFurawi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
