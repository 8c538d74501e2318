- id: al-taliqat-al-athariyya
  name:
    ar: التعليقات الأثرية على العقيدة الطحاوية
    en: al-Ta'liqat al-Athariyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 954
  relations:
    commentary-on:
      - al-aqida-al-tahawiyya
  review:
    status: model-labelled
