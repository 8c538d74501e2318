- id: al-urwa-al-wuthqa-al-yazdi
  name:
    ar: العروة الوثقى
    en: al-Urwa al-Wuthqa
    translit: al-ʻUrwah al-wuthqá
  genres:
    - jafari-fiqh
  prominence: 3
  aliases:
    english-gloss:
      - The Firmest Bond
  sources:
    - work: kahhala
      at: 11/156
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-taadul-wa-l-tarajih-muhammad-kazim-al-yazdi
  name:
    ar: التعادل والتراجيح لمحمد كاظم اليزدي
    en: al-Ta'adul wa-l-Tarajih li-Muhammad Kazim al-Yazdi
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 11/156
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hashiyat-al-makasib-muhammad-kazim-al-yazdi
  name:
    ar: حاشية المكاسب لمحمد كاظم اليزدي
    en: Hashiyat al-Makasib li-Muhammad Kazim al-Yazdi
  genres:
    - jafari-fiqh
  prominence: 2
  relations:
    gloss-on:
      - al-makasib-al-ansari
  sources:
    - work: kahhala
      at: 11/156
      for:
        - name
        - author
  review:
    status: model-labelled
