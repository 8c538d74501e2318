id: mustafa-asad-al-luqaymi
name:
  ar: مصطفى أسعد اللقيمي
  en: Mustafa As'ad al-Luqaymi
  translit: Muṣṭafá Asʻad al-Luqaymī
born: 1105
died: 1178
prominence: 2
school: shafii
fields:
  - litterateur
  - traveller
regions:
  - syria
aliases:
  full:
    - مصطفى بن أحمد بن محمد
  nisba:
    - الدمياطي
sources:
  - work: kahhala
    at: 2/249
    for:
      - name
      - died
  - work: kahhala
    at: 12/240
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/451
    for:
      - name
      - born
  - work: fihrist
    at: person_176516067
    for:
      - name
review:
  status: model-labelled
