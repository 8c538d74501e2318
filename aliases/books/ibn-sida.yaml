- id: al-muhkam-ibn-sida
  name:
    ar: المحكم والمحيط الأعظم
    en: al-Muhkam wa al-Muhit al-A'zam
  genres:
    - dictionaries
  prominence: 3
  aliases:
    short-title:
      - المحكم
  editions:
    - shamela: 9757
  review:
    status: model-labelled

- id: al-mukhassas
  name:
    ar: المخصص
    en: al-Mukhassas
  genres:
    - dictionaries
  prominence: 3
  editions:
    - shamela: 3590
  review:
    status: model-labelled
