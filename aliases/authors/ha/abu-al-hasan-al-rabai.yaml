id: abu-al-hasan-al-rabai
name:
  ar: أبو الحسن الربعي
  en: Abu al-Hasan al-Raba'i
died: 444
prominence: 1
regions:
  - syria
aliases:
  known-as:
    - ابن أبي الهول
  full:
    - علي بن محمد بن صافي بن شجاع
  kunya:
    - أبو الحسن
  nisba:
    - الربعي
ids:
  shamela: 1858
  openiti: 0444IbnAbiHawl
sources:
  - work: kahhala
    at: 7/204
    for:
      - name
      - died
  - work: hadiyya
    at: 1/687
    for:
      - name
    says:
      died: 435
  - work: shamela
    for:
      - died
review:
  status: model-labelled
