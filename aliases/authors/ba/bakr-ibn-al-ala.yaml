id: bakr-ibn-al-ala
name:
  ar: بكر بن العلاء
  en: Bakr ibn al-Ala
born: 264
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
  - work: kahhala
    at: 3/74
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/234
    for:
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
