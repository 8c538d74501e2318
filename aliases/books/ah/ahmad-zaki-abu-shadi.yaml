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

- id: ashia-wa-zilal
  name:
    ar: أشعة وظلال
    en: Ashi'a wa-Zilal
  genres:
    - poetry
  prominence: 1
  ids:
    openiti: 1374AhmadZakiAbuShadi.AshiccaWaZilal
  sources:
    - work: openiti
      at: 1374AhmadZakiAbuShadi.AshiccaWaZilal
      for:
        - name
        - author
  review:
    status: model-labelled

- id: atyaf-al-rabi
  name:
    ar: أطياف الربيع
    en: Atyaf al-Rabi
  genres:
    - poetry
  prominence: 1
  ids:
    openiti: 1374AhmadZakiAbuShadi.AtyafRabic
  sources:
    - work: openiti
      at: 1374AhmadZakiAbuShadi.AtyafRabic
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fawqa-al-ubab
  name:
    ar: فوق العباب
    en: Fawqa al-Ubab
  genres:
    - poetry
  prominence: 1
  ids:
    openiti: 1374AhmadZakiAbuShadi.FawqaCibab
  sources:
    - work: openiti
      at: 1374AhmadZakiAbuShadi.FawqaCibab
      for:
        - name
        - author
  review:
    status: model-labelled

- id: watan-al-faraina
  name:
    ar: وطن الفراعنة
    en: Watan al-Fara'ina
  genres:
    - poetry
  prominence: 1
  ids:
    openiti: 1374AhmadZakiAbuShadi.WatanFaracina
  sources:
    - work: openiti
      at: 1374AhmadZakiAbuShadi.WatanFaracina
      for:
        - name
        - author
  review:
    status: model-labelled
