id: ibn-al-raqqam
name:
  ar: ابن الرقام
  en: Ibn al-Raqqam
  translit: Ibn al-Raqqām
died: 715
prominence: 2
fields:
  - astronomer
  - mathematician
regions:
  - andalus
aliases:
  full:
    - محمد بن إبراهيم بن محمد
  kunya:
    - أبو عبد الله
  nisba:
    - الأوسي
    - المرسي
ids:
  tdv: ibnur-rakkam
sources:
  - work: kahhala
    at: 8/215
    for:
      - name
      - died
  - work: tdv
    at: ibnur-rakkam
    for:
      - name
      - died
  - work: fihrist
    at: person_51552575
    for:
      - name
review:
  status: model-labelled
