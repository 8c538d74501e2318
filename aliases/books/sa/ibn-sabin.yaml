- id: budd-al-arif
  name:
    ar: بد العارف
    en: Budd al-Arif
  genres:
    - philosophy
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/503
      for:
        - name
        - author
    - work: kahhala
      at: 5/90
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hizb-al-fath-wa-al-nur
  name:
    ar: حزب الفتح والنور
    en: Hizb al-Fath wa-l-Nur
    translit: Ḥizb al-fatḥ wa-al-nūr
  genres:
    - piety
  prominence: 2
  sources:
    - work: kashf
      at: 1/664
      for:
        - name
        - author
    - work: hadiyya
      at: 1/503
      for:
        - name
        - author
    - work: kahhala
      at: 5/90
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-huruf-al-wadiyya
  name:
    ar: الحروف الوضعية في الصور الفلكية
    en: al-Huruf al-Wad'iyya fi al-Suwar al-Falakiyya
    translit: al-Ḥurūf al-waḍʻīyah fī al-ṣuwar al-falakīyah
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/660
      for:
        - name
        - author
    - work: hadiyya
      at: 1/503
      for:
        - name
        - author
    - work: kahhala
      at: 5/90
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rasail-ibn-sabin
  name:
    ar: رسائل ابن سبعين
    en: Rasa'il Ibn Sab'in
    translit: Rasāʼil Ibn Sabʻīn
  genres:
    - sufism
    - philosophy
  prominence: 2
  ids:
    openiti: 0669IbnSabcin.Rasail
  sources:
    - work: openiti
      at: 0669IbnSabcin.Rasail
      for:
        - name
        - author
  review:
    status: model-labelled
