- id: al-muqaddima-al-hadramiyya
  name:
    ar: المقدمة الحضرمية
    en: al-Muqaddima al-Hadramiyya
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    popular-name:
      - مسائل التعليم
      - مختصر بافضل
  editions:
    - shamela: 6125
  review:
    status: model-labelled
