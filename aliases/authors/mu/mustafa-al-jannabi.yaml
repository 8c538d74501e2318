id: mustafa-al-jannabi
name:
  ar: مصطفى الجنابي
  en: Mustafa al-Jannabi
  translit: Muṣṭafá al-Jannābī
died: 999
prominence: 2
school: hanafi
fields:
  - historian
regions:
  - anatolia
aliases:
  full:
    - مصطفى بن حسن
  nisba:
    - الرومي
sources:
  - work: kahhala
    at: 12/246
    for:
      - name
      - died
  - work: hadiyya
    at: 2/436
    for:
      - name
      - died
  - work: fihrist
    at: person_276293867
    for:
      - name
review:
  status: model-labelled
