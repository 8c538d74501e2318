id: mustafa-sidqi-al-rumi
name:
  ar: مصطفى صدقي الرومي
  en: Mustafa Sidqi al-Rumi
died: 1313
prominence: 1
school: hanafi
fields:
  - grammarian
regions:
  - anatolia
aliases:
  full:
    - مصطفى بن محمد أمين
  nisba:
    - الرومي
sources:
  - work: kahhala
    at: 12/276
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/461
    for:
      - name
      - died
      - school
review:
  status: model-labelled
