id: ismail-ibn-abd-allah-al-uskudari
name:
  ar: إسماعيل بن عبد الله الأسكداري
  en: Isma'il ibn Abd Allah al-Uskudari
born: 1119
died: 1182
prominence: 1
school: hanafi
fields:
  - sufi
  - traditionist
regions:
  - hijaz
aliases:
  full:
    - إسماعيل بن عبد الله
  laqab:
    - نور الدين
  nisba:
    - الأسكداري
    - النقشبندي
sources:
  - work: kahhala
    at: 2/277
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/221
    for:
      - name
      - died
      - school
review:
  status: model-labelled
