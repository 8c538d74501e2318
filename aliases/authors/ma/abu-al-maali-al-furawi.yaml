id: abu-al-maali-al-furawi
name:
  ar: أبو المعالي الفراوي
  en: Abu al-Ma'ali al-Furawi
born: 497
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
  - work: kahhala
    at: 6/194
    for:
      - name
      - born
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
