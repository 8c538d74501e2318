id: bakr-ibn-al-ala
name:
  ar: بكر بن العلاء
  en: Bakr ibn al-Ala
died: 344
prominence: 2
school: maliki
aliases:
  full:
    - بكر بن محمد بن العلاء
  kunya:
    - أبو الفضل
  nisba:
    - القشيري
    - البصري
ids:
  shamela: 3052
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
