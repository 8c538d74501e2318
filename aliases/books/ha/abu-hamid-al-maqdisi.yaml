- id: badhl-al-nasaih-al-shariyya
  name:
    ar: بذل النصائح الشرعية فيما على السلطان وولاة الأمور وسائر الرعية
    en: Badhl al-Nasa'ih al-Shar'iyya
  genres:
    - governance
  prominence: 1
  editions:
    - shamela: 36111
  ids:
    openiti: 0896AbuHamidMaqdisi.BadhlNasaih
  review:
    status: model-labelled
