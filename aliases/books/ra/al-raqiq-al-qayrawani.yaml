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
