- id: al-dhakhira-fi-mahasin-ahl-al-jazira
  name:
    ar: الذخيرة في محاسن أهل الجزيرة
    en: al-Dhakhira fi Mahasin Ahl al-Jazira
  genres:
    - literature
    - biography
  prominence: 3
  aliases:
    short-title:
      - الذخيرة
  editions:
    - shamela: 1035
  review:
    status: model-labelled
