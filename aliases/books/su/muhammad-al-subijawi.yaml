- id: sharh-al-maqsud-li-muhammad-al-subijawi
  name:
    ar: شرح المقصود لمحمد الصوبيجوي
    en: Sharh al-Maqsud li-Muhammad al-Subijawi
    translit: Sharḥ al-Maqṣūd li-Muḥammad al-Ṣūbījawī
  genres:
    - grammar
  prominence: 1
  relations:
    commentary-on:
      - al-maqsud-fi-al-sarf
  sources:
    - work: hadiyya
      at: 2/327
      for:
        - name
        - author
    - work: kahhala
      at: 11/226
      for:
        - name
        - author
    - work: tdv
      at: sobicevi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mirsad-al-hadi
  name:
    ar: مرصاد الهادي على الهوادي
    en: Mirsad al-Hadi ala al-Hawadi
    translit: Mirṣād al-hādī ʻalá al-Hawādī
  genres:
    - rhetoric
  prominence: 1
  relations:
    gloss-on:
      - al-hawadi-fi-sharh-al-masalik
  sources:
    - work: kahhala
      at: 11/226
      for:
        - name
        - author
    - work: tdv
      at: sobicevi
      for:
        - name
        - author
  review:
    status: model-labelled
