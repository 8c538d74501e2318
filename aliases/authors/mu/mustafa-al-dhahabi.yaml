id: mustafa-al-dhahabi
name:
  ar: مصطفى الذهبي
  en: Mustafa al-Dhahabi
  translit: Muṣṭafá al-Dhahabī
died: 1280
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - مصطفى بن حنفي بن حسن
  nisba:
    - المصري
sources:
  - work: kahhala
    at: 12/249
    for:
      - name
      - died
review:
  status: model-labelled
