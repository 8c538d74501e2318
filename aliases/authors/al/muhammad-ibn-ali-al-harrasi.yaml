id: muhammad-ibn-ali-al-harrasi
name:
  ar: محمد بن علي الهراسي
  en: Muhammad ibn Ali al-Harrasi
died: 425
prominence: 1
fields:
  - litterateur
regions:
  - central-asia
aliases:
  full:
    - محمد بن علي بن إبراهيم
  kunya:
    - أبو عبد الله
  nisba:
    - الهراسي
    - الخوارزمي
sources:
  - work: kahhala
    at: 10/301
    for:
      - name
      - died
  - work: hadiyya
    at: 2/65
    for:
      - name
      - died
review:
  status: model-labelled
