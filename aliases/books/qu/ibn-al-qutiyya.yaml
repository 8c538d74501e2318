- id: al-afal-ibn-al-qutiyya
  name:
    ar: كتاب الأفعال
    en: Kitab al-Af'al
  genres:
    - dictionaries
  prominence: 2
  editions:
    - shamela: 16406
  ids:
    openiti: 0367IbnQutiyya.Afcal
  sources:
    - work: hadiyya
      at: 2/49
      for:
        - author
    - work: kahhala
      at: 11/84
      for:
        - author
  review:
    status: model-labelled

- id: tarikh-iftitah-al-andalus
  name:
    ar: تاريخ افتتاح الأندلس
    en: Tarikh Iftitah al-Andalus
  genres:
    - history
  prominence: 2
  aliases:
    english-title:
      - Early Islamic Spain
  sources:
    - work: hadiyya
      at: 2/49
      for:
        - author
    - work: kahhala
      at: 11/84
      for:
        - author
  review:
    status: model-labelled

- id: al-maqsur-wa-al-mamdud-li-ibn-al-qutiyya
  name:
    ar: المقصور والممدود لابن القوطية
    en: al-Maqsur wa-l-Mamdud li-Ibn al-Qutiyya
  genres:
    - philology
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/49
      for:
        - name
        - author
    - work: kahhala
      at: 11/84
      for:
        - name
        - author
    - work: tdv
      at: ibnul-kutiyye
      for:
        - name
        - author
  review:
    status: model-labelled
