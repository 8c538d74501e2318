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
  - work: kashf
    at: 2/1877
    for:
      - name
      - died
  - work: tdv
    at: ankaravi-ismail-rusuhi
    for:
      - died
review:
  status: model-labelled
