- id: bughyat-al-mustarshidin
  name:
    ar: بغية المسترشدين
    en: Bughyat al-Mustarshidin
    translit: Bughyat al-mustarshidīn
  genres:
    - shafii-fiqh
    - fatwas
  prominence: 3
  review:
    status: model-labelled
