- id: ara-al-samani-al-aqadiyya
  name:
    ar: آراء السمعاني العقدية
    en: Ara al-Sam'ani al-Aqadiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 536
  review:
    status: model-labelled

- id: al-iman-bi-al-yawm-al-akhir-wa-atharuhu
  name:
    ar: الإيمان باليوم الآخر وأثره على الفرد والمجتمع
    en: al-Iman bi-l-Yawm al-Akhir wa-Atharuhu
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 566
  review:
    status: model-labelled
