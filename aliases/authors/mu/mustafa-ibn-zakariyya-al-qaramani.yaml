id: mustafa-ibn-zakariyya-al-qaramani
name:
  ar: مصطفى بن زكريا القرماني
  en: Mustafa ibn Zakariyya al-Qaramani
  translit: Muṣṭafá ibn Zakarīyā al-Qaramānī
died: 809
prominence: 2
school: hanafi
fields:
  - jurist
aliases:
  full:
    - مصطفى بن زكريا
  laqab:
    - مصلح الدين
sources:
  - work: kahhala
    at: 12/253
    for:
      - name
      - died
  - work: hadiyya
    at: 2/433
    for:
      - name
      - died
  - work: fihrist
    at: person_547155103949476200627
    for:
      - name
review:
  status: model-labelled
