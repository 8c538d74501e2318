- id: al-hawi-al-saghir
  name:
    ar: الحاوي الصغير
    en: al-Hawi al-Saghir
  genres:
    - shafii-fiqh
  prominence: 2
  review:
    status: model-labelled
