- id: badi-al-zaman
  name:
    ar: بديع الزمان في قصة حي بن يقظان
    en: Badi al-Zaman fi Qissat Hayy ibn Yaqzan
    translit: Badīʻ al-zamān fī qiṣṣat Ḥayy ibn Yaqẓān
  language: fa
  genres:
    - philosophy
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/820
      for:
        - name
        - author
    - work: kahhala
      at: 8/68
      for:
        - name
        - author
    - work: tdv
      at: hunci
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-wasaya-abd-al-khaliq-al-ghujduwani
  name:
    ar: شرح وصايا عبد الخالق الغجدواني
    en: Sharh Wasaya Abd al-Khaliq al-Ghujduwani
    translit: Sharḥ Waṣāyā ʻAbd al-Khāliq al-Ghujduwānī
  language: fa
  genres:
    - sufism
  prominence: 2
  relations:
    commentary-on:
      - al-wasaya-li-al-ghujduwani
  sources:
    - work: hadiyya
      at: 1/820
      for:
        - name
        - author
    - work: kahhala
      at: 8/68
      for:
        - name
        - author
    - work: tdv
      at: hunci
      for:
        - name
        - author
  review:
    status: model-labelled
