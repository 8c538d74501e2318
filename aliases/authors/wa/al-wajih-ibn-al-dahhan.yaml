id: al-wajih-ibn-al-dahhan
name:
  ar: الوجيه ابن الدهان
  en: al-Wajih Ibn al-Dahhan
born: 532
died: 612
prominence: 2
fields:
  - grammarian
regions:
  - iraq
aliases:
  full:
    - المبارك بن المبارك بن سعيد
  kunya:
    - أبو بكر
  nisba:
    - الواسطي
sources:
  - work: kahhala
    at: 8/173
    for:
      - name
      - born
      - died
review:
  status: model-labelled
