- id: fasih-thalab
  name:
    ar: الفصيح
    en: al-Fasih
  genres:
    - philology
  prominence: 3
  aliases:
    popular-name:
      - فصيح ثعلب
  editions:
    - shamela: 96608
  review:
    status: model-labelled

- id: majalis-thalab
  name:
    ar: مجالس ثعلب
    en: Majalis Tha'lab
  genres:
    - philology
    - literature
  prominence: 2
  editions:
    - shamela: 605
  review:
    status: model-labelled
