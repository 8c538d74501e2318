id: dawud-al-fatani
name:
  ar: داود الفطاني
  en: Dawud al-Fatani
  translit: Dāwūd al-Faṭānī
died: 1263
prominence: 3
school: shafii
tradition: sunni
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
review:
  status: model-labelled
