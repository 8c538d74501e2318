- id: miraj-al-diraya
  name:
    ar: معراج الدراية في شرح الهداية
    en: Mi'raj al-Diraya
  genres:
    - hanafi-fiqh
  prominence: 2
  aliases:
    short-title:
      - معراج الدراية
  editions:
    - shamela: 30179
  relations:
    commentary-on:
      - al-hidaya-al-marghinani
  sources:
    - work: hadiyya
      at: 2/155
      for:
        - name
        - author
    - work: kahhala
      at: 11/182
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jami-al-asrar
  name:
    ar: جامع الأسرار في شرح المنار
    en: Jami al-Asrar fi Sharh al-Manar
    translit: Jāmiʻ al-asrār fī sharḥ al-Manār
  genres:
    - usul-al-fiqh
  prominence: 2
  relations:
    commentary-on:
      - manar-al-anwar
  sources:
    - work: hadiyya
      at: 2/155
      for:
        - name
        - author
    - work: kahhala
      at: 11/182
      for:
        - author
      says:
        name: جامع الاسرار
    - work: tdv
      at: kaki
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bunyan-al-wusul-fi-sharh-al-usul
  name:
    ar: بنيان الوصول في شرح الأصول
    en: Bunyan al-Wusul fi Sharh al-Usul
  genres:
    - usul-al-fiqh
  prominence: 1
  relations:
    commentary-on:
      - usul-al-bazdawi
  sources:
    - work: kahhala
      at: 11/182
      for:
        - name
        - author
    - work: hadiyya
      at: 2/155
      for:
        - name
        - author
  review:
    status: model-labelled
