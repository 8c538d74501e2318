- id: taqwim-al-abdan
  name:
    ar: تقويم الأبدان
    en: Taqwim al-Abdan
  genres:
    - medicine
  prominence: 2
  aliases:
    english-gloss:
      - Tacuini Aegritudinum
  sources:
    - work: kashf
      at: 1/467
      for:
        - name
        - author
    - work: hadiyya
      at: 2/519
      for:
        - name
        - author
    - work: kahhala
      at: 13/218
      for:
        - name
        - author
    - work: fihrist
      at: work_3445
      for:
        - name
        - author
  review:
    status: model-labelled

- id: minhaj-al-bayan
  name:
    ar: منهاج البيان فيما يستعمله الإنسان
    en: Minhaj al-Bayan
  genres:
    - medicine
  prominence: 2
  sources:
    - work: kashf
      at: 2/1870
      for:
        - name
        - author
    - work: hadiyya
      at: 2/519
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-radd-ala-al-nasara-li-ibn-jazla
  name:
    ar: الرد على النصارى لابن جزلة
    en: al-Radd ala al-Nasara li-Ibn Jazla
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/519
      for:
        - name
        - author
    - work: tdv
      at: ibn-cezle
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ishara-fi-talkhis-al-ibara
  name:
    ar: الإشارة في تلخيص العبارة
    en: al-Ishara fi Talkhis al-Ibara
  genres:
    - medicine
  prominence: 1
  sources:
    - work: kahhala
      at: 13/218
      for:
        - name
        - author
    - work: hadiyya
      at: 2/519
      for:
        - name
        - author
    - work: tdv
      at: ibn-cezle
      for:
        - name
        - author
  review:
    status: model-labelled
