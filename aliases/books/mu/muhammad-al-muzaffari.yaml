- id: juz-fihi-muntaqa-min-sirat-ibn-hisham
  name:
    ar: جزء فيه منتقى من سيرة ابن هشام
    en: Juz fihi Muntaqa min Sirat Ibn Hisham
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 12855
      editor: خلاف محمود عبد السميع
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1423/2002
      volumes: 1
  relations:
    selection-from:
      - sirat-ibn-hisham
  sources:
    - work: shamela
      at: "12855"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mukhtara-fi-al-radd
  name:
    ar: المخترع في الرد على أهل البدع
    en: al-Mukhtara fi al-Radd ala Ahl al-Bida
    translit: al-Mukhtaraʻ fī al-radd ʻalá ahl al-bidaʻ
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/124
      for:
        - name
        - author
    - work: kahhala
      at: 10/249
      for:
        - name
        - author
    - work: zirikli
      at: المظفري
      for:
        - name
        - author
  review:
    status: model-labelled
