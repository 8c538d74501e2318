- id: hadaiq-al-haqaiq-fi-takmilat-al-shaqaiq
  name:
    ar: حدائق الحقائق في تكملة الشقائق
    en: Hada'iq al-Haqa'iq fi Takmilat al-Shaqa'iq
  language: ota
  genres:
    - biography
  prominence: 2
  relations:
    continuation-of:
      - al-shaqaiq-al-numaniyya
  sources:
    - work: hadiyya
      at: 2/277
      for:
        - name
        - author
    - work: kahhala
      at: 6/284
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khamsah-i-atayi
  name:
    ar: خمسه عطايي
    en: Khamsah-i Atayi
    translit: Khamsah-i ʻAṭāyī
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kashf
      at: 1/724
      for:
        - name
        - author
    - work: hadiyya
      at: 2/277
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
