- id: ajaib-al-athar
  name:
    ar: عجائب الآثار في التراجم والأخبار
    en: Aja'ib al-Athar
  genres:
    - history
    - biography
  prominence: 4
  aliases:
    short-title:
      - عجائب الآثار
    popular-name:
      - تاريخ الجبرتي
    english-title:
      - Abd al-Rahman al-Jabarti's History of Egypt
  editions:
    - shamela: 11998
  review:
    status: model-labelled
