- id: sharh-al-risala-ibn-naji
  name:
    ar: شرح ابن ناجي على الرسالة
    en: Sharh Ibn Naji ala al-Risala
  genres:
    - maliki-fiqh
  prominence: 2
  editions:
    - shamela: 14555
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1428/2007
      volumes: 2
  relations:
    commentary-on:
      - risalat-ibn-abi-zayd
  ids:
    openiti: 0837IbnNajiTannukhi.Sharh
  sources:
    - work: kahhala
      at: 8/110
      for:
        - author
  review:
    status: model-labelled

- id: ziyadat-ala-maalim-al-iman
  name:
    ar: زيادات على معالم الإيمان
    en: Ziyadat ala Ma'alim al-Iman
  genres:
    - biography
  prominence: 1
  relations:
    continuation-of:
      - maalim-al-iman
  sources:
    - work: kahhala
      at: 8/110
      for:
        - name
        - author
    - work: tdv
      at: ibn-naci
      for:
        - name
        - author
  review:
    status: model-labelled
