- id: mujaz-an-al-futuhat-al-islamiyya
  name:
    ar: موجز عن الفتوحات الإسلامية
    en: Mujaz an al-Futuhat al-Islamiyya
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 9990
  review:
    status: model-labelled
