- id: al-khutba-al-fadakiyya
  name:
    ar: الخطبة الفدكية
    en: al-Khutba al-Fadakiyya
  genres:
    - literature
  prominence: 2
  aliases:
    popular-name:
      - خطبة فدك
  review:
    status: model-labelled
