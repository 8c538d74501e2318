- id: badhl-al-nasaih-al-shariyya
  name:
    ar: بذل النصائح الشرعية فيما على السلطان وولاة الأمور وسائر الرعية
    en: Badhl al-Nasa'ih al-Shar'iyya
  genres:
    - governance
  prominence: 1
  editions:
    - shamela: 36111
      editor: سالم بن طعمه بن مطر الشمري
      year: 1416/1996
      volumes: 2
  ids:
    openiti: 0896AbuHamidMaqdisi.BadhlNasaih
  sources:
    - work: hadiyya
      at: 2/215
      for:
        - name
        - author
    - work: kahhala
      at: 10/156
      for:
        - name
        - author
  review:
    status: model-labelled
