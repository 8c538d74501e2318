- id: al-sab-al-sayyara-al-nuriyya
  name:
    ar: السبع السيارة النورية على حاشية الفوائد الفنارية
    en: al-Sab al-Sayyara al-Nuriyya ala Hashiyat al-Fawa'id al-Fanariyya
    translit: al-Sabʻ al-sayyārah al-nūrīyah ʻalá Ḥāshiyat al-Fawāʼid al-Fanārīyah
  genres:
    - logic
  prominence: 2
  relations:
    gloss-on:
      - al-fawaid-al-fanariyya
  sources:
    - work: hadiyya
      at: 2/501
      for:
        - author
    - work: idah
      at: 2/3
      for:
        - name
        - author
    - work: kahhala
      at: 13/168
      for:
        - name
        - author
    - work: tdv
      at: veliyyuddin-carullah
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-adab-al-birkawi-li-wali-al-din-jar-allah
  name:
    ar: شرح آداب البركوي لولي الدين جار الله
    en: Sharh Adab al-Birkawi li-Wali al-Din Jar Allah
    translit: Sharḥ Ādāb al-Birkawī li-Walī al-Dīn Jār Allāh
  genres:
    - logic
  prominence: 2
  relations:
    commentary-on:
      - adab-al-birkawi
  sources:
    - work: hadiyya
      at: 2/501
      for:
        - name
        - author
    - work: kahhala
      at: 13/168
      for:
        - name
        - author
    - work: tdv
      at: veliyyuddin-carullah
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hashiya-ala-sharh-al-maqasid-wali-al-din-jar-allah
  name:
    ar: حاشية على شرح المقاصد لولي الدين جار الله
    en: Hashiya ala Sharh al-Maqasid li-Wali al-Din Jar Allah
  genres:
    - creed
  prominence: 1
  relations:
    gloss-on:
      - sharh-al-maqasid
  sources:
    - work: kahhala
      at: 13/168
      for:
        - name
        - author
    - work: hadiyya
      at: 2/501
      for:
        - name
        - author
    - work: tdv
      at: veliyyuddin-carullah
      for:
        - name
        - author
  review:
    status: model-labelled
