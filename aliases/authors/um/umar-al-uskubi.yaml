id: umar-al-uskubi
name:
  ar: عمر الأسكوبي
  en: Umar al-Uskubi
died: 1033
prominence: 1
school: hanafi
fields:
  - preacher
  - sufi
regions:
  - anatolia
aliases:
  full:
    - عمر بن محمد
  nisba:
    - الأسكوبي
    - القسطنطيني
    - النقشبندي
    - الخلوتي
sources:
  - work: kahhala
    at: 7/307
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/797
    for:
      - name
      - died
      - school
review:
  status: model-labelled
