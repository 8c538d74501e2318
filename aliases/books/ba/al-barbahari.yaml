- id: sharh-al-sunna-al-barbahari
  name:
    ar: شرح السنة
    en: Sharh al-Sunna
    translit: Sharḥ al-sunnah
  attribution: disputed
  attribution_note: The manuscript names Ghulam Khalil as author, while Ibn Abi Ya'la quotes the text as al-Barbahari's.
  genres:
    - creed
  prominence: 3
  aliases:
    english-title:
      - Explanation of the Creed
  editions:
    - shamela: 8601
  ids:
    openiti: 0329Barbahari.SharhSunna
  sources:
    - work: kahhala
      at: 3/253
      for:
        - name
        - author
  review:
    status: model-labelled
