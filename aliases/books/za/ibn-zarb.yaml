- id: al-khisal-li-ibn-zarb
  name:
    ar: الخصال لابن زرب
    en: al-Khisal li-Ibn Zarb
    translit: al-Khiṣāl li-Ibn Zarb
  genres:
    - maliki-fiqh
  prominence: 1
  ids:
    openiti: 0381IbnZarbQadi.Khisal
  sources:
    - work: openiti
      at: 0381IbnZarbQadi.Khisal
      for:
        - name
        - author
  review:
    status: model-labelled
