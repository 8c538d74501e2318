- id: anda-al-fajr
  name:
    ar: أنداء الفجر
    en: Anda al-Fajr
    translit: Andāʼ al-fajr
  genres:
    - poetry
  prominence: 1
  ids:
    openiti: 1374AhmadZakiAbuShadi.AndaFajr
  sources:
    - work: openiti
      at: 1374AhmadZakiAbuShadi.AndaFajr
      for:
        - name
        - author
  review:
    status: model-labelled
