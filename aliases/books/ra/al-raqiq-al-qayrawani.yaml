- id: qutb-al-surur
  name:
    ar: قطب السرور في أوصاف الأنبذة والخمور
    en: Qutb al-Surur
  genres:
    - literature
  prominence: 2
  aliases:
    short-title:
      - قطب السرور
  editions:
    - shamela: 672
  ids:
    openiti: 0425RaqiqQayrawani.QutbSurur
  sources:
    - work: hadiyya
      at: 1/7
      for:
        - author
  review:
    status: model-labelled

- id: tarikh-ifriqiya-wa-al-maghrib
  name:
    ar: تاريخ إفريقية والمغرب
    en: Tarikh Ifriqiya wa-l-Maghrib
    translit: Tārīkh Ifrīqiyah wa-al-Maghrib
  attribution: disputed
  attribution_note: The ascription of the printed fragment to him is debated.
  genres:
    - history
  prominence: 1
  ids:
    openiti: 0425RaqiqQayrawani.TarikhIfriqiya
  sources:
    - work: openiti
      at: 0425RaqiqQayrawani.TarikhIfriqiya
      for:
        - name
        - author
  review:
    status: model-labelled
