id: burhan-al-din-al-mawahibi
name:
  ar: برهان الدين المواهبي
  en: Burhan al-Din al-Mawahibi
  translit: Burhān al-Dīn al-Mawāhibī
died: 908
prominence: 1
school: hanafi
fields:
  - sufi
regions:
  - egypt
aliases:
  full:
    - إبراهيم بن محمود بن أحمد
  nisba:
    - الأقصرائي
    - الشاذلي
sources:
  - work: kahhala
    at: 1/110
    for:
      - name
      - died
  - work: hadiyya
    at: 1/24
    for:
      - name
      - died
  - work: fihrist
    at: person_261321728
    for:
      - name
review:
  status: model-labelled
