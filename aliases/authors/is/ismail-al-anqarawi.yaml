id: ismail-al-anqarawi
name:
  ar: إسماعيل الأنقروي
  en: Isma'il al-Anqarawi
died: 1041
prominence: 2
regions:
  - anatolia
aliases:
  laqab:
    - رسوخ الدين
ids:
  tdv: ankaravi-ismail-rusuhi
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
