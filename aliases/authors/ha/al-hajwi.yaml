id: al-hajwi
name:
  ar: محمد بن الحسن الحجوي
  en: Muhammad ibn al-Hasan al-Hajwi
born: 1291
died: 1376
prominence: 2
aliases:
  known-as:
    - الحجوي
  full:
    - محمد بن الحسن بن العربي
  nisba:
    - الحجوي
    - الثعالبي
    - الفاسي
ids:
  shamela: 2007
  openiti: 1376MuhammadHajwiThacalibi
sources:
  - work: kahhala
    at: 9/187
    for:
      - name
      - died
  - work: zirikli
    at: الحجوي
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
