- id: bughyat-al-idah
  name:
    ar: بغية الإيضاح لتلخيص المفتاح في علوم البلاغة
    en: Bughyat al-Idah
  genres:
    - rhetoric
  prominence: 2
  aliases:
    short-title:
      - بغية الإيضاح
  editions:
    - shamela: 10281
      publisher: مكتبة الآداب
      year: 1426/2005
      volumes: 4
  relations:
    commentary-on:
      - al-idah-fi-ulum-al-balagha
  review:
    status: model-labelled
