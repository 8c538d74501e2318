- id: ahmad-va-mahmud
  name:
    ar: أحمد ومحمود
    en: Ahmad va Mahmud
    translit: Aḥmad va Maḥmūd
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kashf
      at: 1/23
      for:
        - name
        - author
    - work: hadiyya
      at: 1/804
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sham-va-parvanah-li-al-balikasri
  name:
    ar: شمع وپروانه للباليكسري
    en: Sham va Parvanah li-l-Balikasri
    translit: Shamʻ va parvānah lil-Bālīkasrī
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/804
      for:
        - name
        - author
    - work: tdv
      at: zati
      for:
        - name
        - author
  review:
    status: model-labelled
