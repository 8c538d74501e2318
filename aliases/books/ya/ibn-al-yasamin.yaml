- id: al-urjuza-al-yasaminiyya
  name:
    ar: الأرجوزة الياسمينية
    en: al-Urjuza al-Yasaminiyya
  genres:
    - exact-sciences
  prominence: 2
  review:
    status: model-labelled
