- id: hidayat-al-sabil-farhad-mirza
  name:
    ar: هداية السبيل لفرهاد ميرزا
    en: Hidayat al-Sabil li-Farhad Mirza
  language: fa
  genres:
    - geography
  prominence: 1
  sources:
    - work: kahhala
      at: 8/63
      for:
        - author
    - work: hadiyya
      at: 1/817
      for:
        - author
  review:
    status: model-labelled

- id: jam-i-jam-farhad-mirza
  name:
    ar: جام جم لفرهاد ميرزا
    en: Jam-i Jam li-Farhad Mirza
  role: translator
  language: fa
  genres:
    - geography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/817
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
