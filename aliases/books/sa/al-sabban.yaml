- id: hashiyat-al-sabban
  name:
    ar: حاشية الصبان على شرح الأشموني
    en: Hashiyat al-Sabban ala Sharh al-Ushmuni
    translit: Ḥāshiyat al-Ṣabbān ʻalá Sharḥ al-Ushmūnī
  genres:
    - grammar
  prominence: 3
  aliases:
    short-title:
      - حاشية الصبان
  editions:
    - shamela: 11539
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1417/1997
      volumes: 3
  relations:
    gloss-on:
      - sharh-al-ushmuni
  ids:
    openiti: 1206IbnCaliSabbanShafici.HashiyaCalaSharhAshmuni
  sources:
    - work: hadiyya
      at: 2/349
      for:
        - author
  review:
    status: model-labelled
