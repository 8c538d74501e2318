id: isa-al-bandaniji
name:
  ar: عيسى البندنيجي
  en: Isa al-Bandaniji
died: 1283
prominence: 1
fields:
  - sufi
regions:
  - iraq
aliases:
  full:
    - عيسى بن موسى
  kunya:
    - أبو الهدى
  nisba:
    - البندنيجي
sources:
  - work: kahhala
    at: 8/34
    for:
      - name
      - died
review:
  status: model-labelled
