- id: al-milal-wa-al-nihal
  name:
    ar: الملل والنحل
    en: al-Milal wa al-Nihal
  genres:
    - sects
  prominence: 4
  aliases:
    english-title:
      - Muslim Sects and Divisions
    english-gloss:
      - The Book of Religions and Sects
  editions:
    - shamela: 11812
  review:
    status: model-labelled

- id: nihayat-al-iqdam-al-shahrastani
  name:
    ar: نهاية الإقدام في علم الكلام
    en: Nihayat al-Iqdam fi Ilm al-Kalam
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - نهاية الإقدام
  review:
    status: model-labelled
