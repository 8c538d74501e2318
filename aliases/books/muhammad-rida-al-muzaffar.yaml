- id: aqaid-al-imamiyya
  name:
    ar: عقائد الإمامية
    en: Aqa'id al-Imamiyya
  genres:
    - creed
  prominence: 3
  aliases:
    english-title:
      - The Faith of Shi'a Islam
  review:
    status: model-labelled

- id: mantiq-al-muzaffar
  name:
    ar: منطق المظفر
    en: Mantiq al-Muzaffar
  genres:
    - logic
  prominence: 3
  review:
    status: model-labelled
