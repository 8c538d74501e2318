- id: bughyat-al-mustarshidin
  name:
    ar: بغية المسترشدين
    en: Bughyat al-Mustarshidin
  genres:
    - shafii-fiqh
    - fatwas
  prominence: 3
  review:
    status: model-labelled
