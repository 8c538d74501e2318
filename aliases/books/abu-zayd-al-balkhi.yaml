- id: masalih-al-abdan-wa-al-anfus
  name:
    ar: مصالح الأبدان والأنفس
    en: Masalih al-Abdan wa-al-Anfus
  genres:
    - medicine
  prominence: 2
  review:
    status: model-labelled
