id: abd-al-qadir-ibn-mustafa-al-rafii
name:
  ar: عبد القادر بن مصطفى الرافعي
  en: Abd al-Qadir ibn Mustafa al-Rafi'i
  translit: ʻAbd al-Qādir ibn Muṣṭafá al-Rāfiʻī
born: 1248
died: 1323
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - عبد القادر بن مصطفى بن عبد القادر
  nisba:
    - الفاروقي
sources:
  - work: kahhala
    at: 5/306
    for:
      - name
      - born
      - died
review:
  status: model-labelled
