id: muhammad-ibn-abd-al-malik-al-hamadhani
name:
  ar: محمد بن عبد الملك الهمذاني
  en: Muhammad ibn Abd al-Malik al-Hamadhani
born: 463
died: 521
prominence: 2
regions:
  - iraq
aliases:
  full:
    - محمد بن عبد الملك بن إبراهيم بن أحمد
  kunya:
    - أبو الحسن
  nisba:
    - الهمذاني
    - المقدسي
ids:
  shamela: 1721
  openiti: 0521MuhammadHamadhani
  tdv: hemedani-muhammed-b-abdulmelik
sources:
  - work: kahhala
    at: 10/254
    for:
      - born
      - died
  - work: hadiyya
    at: 2/85
    for:
      - born
      - died
  - work: tdv
    at: hemedani-muhammed-b-abdulmelik
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
