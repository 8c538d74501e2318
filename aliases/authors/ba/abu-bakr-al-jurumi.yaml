id: abu-bakr-al-jurumi
name:
  ar: أبو بكر الجورومي
  en: Abu Bakr al-Jurumi
died: 1203
prominence: 1
school: hanafi
regions:
  - anatolia
aliases:
  full:
    - أبو بكر بن أحمد
  nisba:
    - الجورومي
    - الرومي
sources:
  - work: kahhala
    at: 3/56
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/242
    for:
      - name
      - died
review:
  status: model-labelled
