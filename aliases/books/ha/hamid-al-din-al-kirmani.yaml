- id: rahat-al-aql
  name:
    ar: راحة العقل
    en: Rahat al-Aql
  genres:
    - philosophy
  prominence: 2
  sources:
    - work: kahhala
      at: 1/297
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-masabih-fi-ithbat-al-imama
  name:
    ar: المصابيح في إثبات الإمامة
    en: al-Masabih fi Ithbat al-Imama
  genres:
    - creed
  prominence: 2
  aliases:
    english-title:
      - Master of the Age
  review:
    status: model-labelled

- id: tanbih-al-hadi-wa-al-mustahdi
  name:
    ar: تنبيه الهادي والمستهدي
    en: Tanbih al-Hadi wa-l-Mustahdi
    translit: Tanbīh al-hādī wa-al-mustahdī
  genres:
    - creed
  prominence: 2
  sources:
    - work: kahhala
      at: 1/297
      for:
        - name
        - author
    - work: tdv
      at: kirmani-hamiduddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-riyad-li-hamid-al-din-al-kirmani
  name:
    ar: كتاب الرياض لحميد الدين الكرماني
    en: Kitab al-Riyad li-Hamid al-Din al-Kirmani
  genres:
    - creed
  prominence: 1
  ids:
    openiti: 0411HamidDinKirmani.Riyad
  sources:
    - work: openiti
      at: 0411HamidDinKirmani.Riyad
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-aqwal-al-dhahabiyya
  name:
    ar: الأقوال الذهبية
    en: al-Aqwal al-Dhahabiyya
    translit: al-Aqwāl al-dhahabīyah
  genres:
    - philosophy
  prominence: 1
  ids:
    openiti: 0411HamidDinKirmani.AqwalDhahabiyya
  sources:
    - work: openiti
      at: 0411HamidDinKirmani.AqwalDhahabiyya
      for:
        - name
        - author
  review:
    status: model-labelled
