- id: al-gharamiyya
  name:
    ar: الغرامية في مصطلح الحديث
    en: al-Gharamiyya
  genres:
    - hadith-sciences
  prominence: 2
  aliases:
    short-title:
      - الغرامية
    popular-name:
      - غرامي صحيح
  editions:
    - shamela: 36127
  review:
    status: model-labelled
