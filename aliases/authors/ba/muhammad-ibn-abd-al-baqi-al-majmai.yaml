id: muhammad-ibn-abd-al-baqi-al-majmai
name:
  ar: محمد بن عبد الباقي المجمعي
  en: Muhammad ibn Abd al-Baqi al-Majma'i
  translit: Muḥammad ibn ʻAbd al-Bāqī al-Majmaʻī
died: 571 or 576
prominence: 1
school: hanbali
aliases:
  full:
    - محمد بن عبد الباقي بن هبة الله
  kunya:
    - أبو المحاسن
  nisba:
    - الموصلي
sources:
  - work: kahhala
    at: 10/124
    for:
      - name
    says:
      died: 571
  - work: hadiyya
    at: 2/99
    for:
      - name
    says:
      died: 576
review:
  status: model-labelled
