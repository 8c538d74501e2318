id: adam-al-banuri
name:
  ar: آدم البنوري
  en: Adam al-Banuri
  translit: Ādam al-Banūrī
died: 1053
prominence: 2
school: hanafi
fields:
  - sufi
regions:
  - south-asia
aliases:
  full:
    - آدم بن إسماعيل
  kunya:
    - أبو عبد الله
  nisba:
    - الحسيني
    - النقشبندي
ids:
  tdv: benuri
sources:
  - work: kahhala
    at: 2/219
    for:
      - name
      - died
  - work: tdv
    at: benuri
    for:
      - name
      - died
review:
  status: model-labelled
