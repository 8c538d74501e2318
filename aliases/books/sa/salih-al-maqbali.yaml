- id: al-alam-al-shamikh
  name:
    ar: العلم الشامخ
    en: al-Alam al-Shamikh
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/424
      for:
        - name
        - author
    - work: kahhala
      at: 5/14
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-manar-fi-al-mukhtar
  name:
    ar: المنار في المختار من جواهر البحر الزخار
    en: al-Manar fi al-Mukhtar
  genres:
    - zaydi-fiqh
  prominence: 2
  relations:
    gloss-on:
      - al-bahr-al-zakhkhar-ibn-al-murtada
  sources:
    - work: kahhala
      at: 5/14
      for:
        - name
        - author
  review:
    status: model-labelled

- id: najah-al-talib
  name:
    ar: نجاح الطالب على مختصر ابن الحاجب
    en: Najah al-Talib ala Mukhtasar Ibn al-Hajib
    translit: Najāḥ al-ṭālib ʻalá Mukhtaṣar Ibn al-Ḥājib
  genres:
    - usul-al-fiqh
  prominence: 2
  relations:
    gloss-on:
      - mukhtasar-al-muntaha
  sources:
    - work: hadiyya
      at: 1/424
      for:
        - author
      says:
        name: الطالب على مختصر المنتهى لابن الحاجب
    - work: kahhala
      at: 5/14
      for:
        - name
        - author
    - work: tdv
      at: makbili
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-abhath-al-musaddada
  name:
    ar: الأبحاث المسددة في فنون متعددة
    en: al-Abhath al-Musaddada fi Funun Muta'addida
    translit: al-Abḥāth al-musaddadah fī funūn mutaʻaddidah
  genres:
    - compendia
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/424
      for:
        - author
    - work: kahhala
      at: 5/14
      for:
        - name
        - author
    - work: tdv
      at: makbili
      for:
        - name
        - author
  review:
    status: model-labelled
