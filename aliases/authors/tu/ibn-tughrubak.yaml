id: ibn-tughrubak
name:
  ar: ابن طغربك
  en: Ibn Tughrubak
died: 670
prominence: 1
school: hanafi
fields:
  - traditionist
regions:
  - syria
aliases:
  full:
    - عمر بن أيوب بن عمر بن أرسلان
  kunya:
    - أبو جعفر
  laqab:
    - سيف الدين
  nisba:
    - الدمشقي
    - التركي
sources:
  - work: kahhala
    at: 7/278
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/787
    for:
      - name
      - died
      - school
review:
  status: model-labelled
