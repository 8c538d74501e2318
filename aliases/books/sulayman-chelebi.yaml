- id: wasilat-al-najat-sulayman-chelebi
  name:
    ar: وسيلة النجاة
    en: Wasilat al-Najat
  genres:
    - poetry
    - sira
  prominence: 3
  aliases:
    popular-name:
      - Mevlid
      - Mevlid-i Şerif
      - Vesiletü'n-Necat
    english-title:
      - The Mevlidi Sherif
  review:
    status: model-labelled
