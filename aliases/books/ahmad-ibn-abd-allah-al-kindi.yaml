- id: al-musannaf-li-al-kindi
  name:
    ar: المصنف للكندي
    en: al-Musannaf li-l-Kindi
  genres:
    - ibadi-fiqh
  prominence: 2
  review:
    status: model-labelled
