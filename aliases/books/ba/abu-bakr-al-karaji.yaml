- id: al-fakhri-fi-al-jabr-wa-al-muqabala
  name:
    ar: الفخري في الجبر والمقابلة
    en: al-Fakhri fi al-Jabr wa-al-Muqabala
  genres:
    - exact-sciences
  prominence: 2
  review:
    status: model-labelled

- id: inbat-al-miyah-al-khafiyya
  name:
    ar: إنباط المياه الخفية
    en: Inbat al-Miyah al-Khafiyya
  genres:
    - exact-sciences
  prominence: 2
  aliases:
    english-gloss:
      - The Extraction of Hidden Waters
  review:
    status: model-labelled
