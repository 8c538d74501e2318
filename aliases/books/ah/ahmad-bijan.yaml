- id: anwar-al-ashiqin
  name:
    ar: أنوار العاشقين
    en: Anwar al-Ashiqin
    translit: Anwār al-ʻāshiqīn
  language: ota
  genres:
    - sufism
  prominence: 2
  sources:
    - work: tdv
      at: ahmed-bican
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ajaib-al-makhluqat-li-ahmad-bijan
  name:
    ar: عجائب المخلوقات لأحمد بيجان
    en: Aja'ib al-Makhluqat li-Ahmad Bijan
    translit: ʻAjāʼib al-makhlūqāt li-Aḥmad Bījān
  language: ota
  genres:
    - geography
  prominence: 2
  sources:
    - work: tdv
      at: ahmed-bican
      for:
        - name
        - author
  review:
    status: model-labelled
