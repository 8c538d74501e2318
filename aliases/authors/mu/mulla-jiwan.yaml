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
  - work: tdv
    for:
      - died
review:
  status: model-labelled
