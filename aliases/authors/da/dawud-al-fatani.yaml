id: dawud-al-fatani
name:
  ar: داود الفطاني
  en: Dawud al-Fatani
  translit: Dāwūd al-Faṭānī
died: 1263
prominence: 3
school: shafii
tradition: sunni
fields:
  - jurist
regions:
  - southeast-asia
  - hijaz
aliases:
  full:
    - داود بن عبد الله بن إدريس
  nisba:
    - الفطاني
    - الجاوي
    - الشافعي
  regional:
    - Daud al-Patani
ids:
  tdv: davud-el-fetani
sources:
  - work: tdv
    at: davud-el-fetani
    for:
      - name
review:
  status: model-labelled
