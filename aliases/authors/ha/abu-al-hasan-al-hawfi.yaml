id: abu-al-hasan-al-hawfi
name:
  ar: أبو الحسن الحوفي
  en: Abu al-Hasan al-Hawfi
died: 430
prominence: 2
regions:
  - egypt
aliases:
  full:
    - علي بن إبراهيم بن سعيد
  kunya:
    - أبو الحسن
  nisba:
    - الحوفي
ids:
  shamela: 2776
  openiti: 0430AbuHasanHufi
sources:
  - work: kahhala
    at: 7/5
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
