- id: al-kafi-fi-al-fiqh
  name:
    ar: الكافي في الفقه
    en: al-Kafi fi al-Fiqh
  genres:
    - jafari-fiqh
  prominence: 2
  review:
    status: model-labelled
