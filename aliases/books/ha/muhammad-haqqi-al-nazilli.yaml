- id: khazinat-al-asrar-wa-jalilat-al-adhkar
  name:
    ar: خزينة الأسرار وجليلة الأذكار
    en: Khazinat al-Asrar wa-Jalilat al-Adhkar
    translit: Khazīnat al-asrār wa-jalīlat al-adhkār
  genres:
    - piety
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/384
      for:
        - name
        - author
    - work: idah
      at: 1/429
      for:
        - name
        - author
    - work: tdv
      at: nazillili-muhammed-hakki
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sunuhat-al-makkiyya-wa-al-futuhat-al-haqqiyya
  name:
    ar: السنوحات المكية والفتوحات الحقية
    en: al-Sunuhat al-Makkiyya wa-l-Futuhat al-Haqqiyya
    translit: al-Sunūḥāt al-Makkīyah wa-al-futūḥāt al-Ḥaqqīyah
  genres:
    - piety
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/384
      for:
        - name
        - author
    - work: idah
      at: 2/29
      for:
        - name
        - author
    - work: tdv
      at: nazillili-muhammed-hakki
      for:
        - name
        - author
  review:
    status: model-labelled
