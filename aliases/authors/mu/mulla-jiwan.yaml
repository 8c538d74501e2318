id: mulla-jiwan
name:
  ar: ملا جيون
  en: Mulla Jiwan
  translit: Mullā Jīwan
born: 1047
died: 1130
prominence: 3
school: hanafi
tradition: sunni
fields:
  - jurist
  - legal-theorist
regions:
  - south-asia
aliases:
  full:
    - أحمد بن أبي سعيد
  nisba:
    - الأميتهوي
    - الصديقي
    - الحنفي
ids:
  tdv: civen
sources:
  - work: kahhala
    at: 1/233
    for:
      - born
      - died
      - school
  - work: hadiyya
    at: 1/170
    for:
      - died
      - school
  - work: tdv
    at: civen
    for:
      - died
review:
  status: model-labelled
