- id: al-ajurrumiyya
  name:
    ar: الآجرومية
    en: al-Ajurrumiyya
  genres:
    - grammar
  prominence: 5
  aliases:
    full-title:
      - المقدمة الآجرومية في مبادئ علم العربية
    popular-name:
      - المقدمة الآجرومية
      - متن الآجرومية
      - الجرومية
  editions:
    - shamela: 11371
  review:
    status: model-labelled
