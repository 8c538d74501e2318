- id: wasilat-al-najat-sulayman-chelebi
  name:
    ar: وسيلة النجاة
    en: Wasilat al-Najat
    translit: Wasīlat al-najāh
  language: ota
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
    english-gloss:
      - The Means of Salvation
  translations:
    - language: tr
      title: Mevlid-i Şerif
  sources:
    - work: hadiyya
      at: 1/401
      for:
        - author
  review:
    status: model-labelled
