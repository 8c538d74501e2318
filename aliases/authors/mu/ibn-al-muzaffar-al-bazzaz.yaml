id: ibn-al-muzaffar-al-bazzaz
name:
  ar: ابن المظفر البزاز
  en: Ibn al-Muzaffar al-Bazzaz
died: 379
prominence: 2
regions:
  - iraq
aliases:
  known-as:
    - أبو الحسين بن المظفر
  full:
    - محمد بن المظفر بن موسى بن عيسى
  kunya:
    - أبو الحسين
  nisba:
    - البزاز
    - البغدادي
ids:
  shamela:
    - 538
    - 2275
  openiti: 0379IbnMuzaffarBazzaz
  tdv: ibnul-muzaffer
sources:
  - work: kahhala
    at: 12/38
    for:
      - name
      - died
  - work: zirikli
    at: ابن المظفر
    for:
      - name
      - died
  - work: tdv
    at: ibnul-muzaffer
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
