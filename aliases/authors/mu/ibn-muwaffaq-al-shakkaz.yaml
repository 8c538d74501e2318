id: ibn-muwaffaq-al-shakkaz
name:
  ar: ابن موفق الشكاز
  en: Ibn Muwaffaq al-Shakkaz
died: 626
prominence: 1
fields:
  - reciter
regions:
  - andalus
aliases:
  full:
    - محمد بن الحسين بن علي
  kunya:
    - أبو عبد الله
sources:
  - work: kahhala
    at: 9/248
    for:
      - name
      - died
review:
  status: model-labelled
