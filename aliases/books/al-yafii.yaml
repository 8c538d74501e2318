- id: mirat-al-jinan
  name:
    ar: مرآة الجنان وعبرة اليقظان
    en: Mir'at al-Jinan
  genres:
    - history
  prominence: 2
  aliases:
    short-title:
      - مرآة الجنان
  editions:
    - shamela: 9091
  review:
    status: model-labelled

- id: rawd-al-rayahin
  name:
    ar: روض الرياحين في حكايات الصالحين
    en: Rawd al-Rayahin
  genres:
    - sufism
  prominence: 3
  aliases:
    short-title:
      - روض الرياحين
  review:
    status: model-labelled
