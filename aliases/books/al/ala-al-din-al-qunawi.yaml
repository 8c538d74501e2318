- id: husn-al-tasarruf
  name:
    ar: حسن التصرف في شرح التعرف
    en: Husn al-Tasarruf fi Sharh al-Ta'arruf
    translit: Ḥusn al-taṣarruf fī sharḥ al-Taʻarruf
  genres:
    - sufism
  prominence: 2
  relations:
    commentary-on:
      - al-taarruf
  sources:
    - work: tdv
      at: konevi-alaeddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-hawi-li-ala-al-din-al-qunawi
  name:
    ar: شرح الحاوي لعلاء الدين القونوي
    en: Sharh al-Hawi li-Ala al-Din al-Qunawi
    translit: Sharḥ al-Ḥāwī li-ʻAlāʼ al-Dīn al-Qūnawī
  genres:
    - shafii-fiqh
  prominence: 2
  relations:
    commentary-on:
      - al-hawi-al-saghir
  sources:
    - work: tdv
      at: konevi-alaeddin
      for:
        - name
        - author
  review:
    status: model-labelled
