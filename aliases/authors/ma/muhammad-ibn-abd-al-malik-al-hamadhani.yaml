id: muhammad-ibn-abd-al-malik-al-hamadhani
name:
  ar: محمد بن عبد الملك الهمذاني
  en: Muhammad ibn Abd al-Malik al-Hamadhani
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
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
