- id: hashiyat-al-attar
  name:
    ar: حاشية العطار على شرح الجلال المحلي على جمع الجوامع
    en: Hashiyat al-Attar
    translit: Ḥāshiyat al-ʻAṭṭār ʻalá sharḥ al-Jalāl al-Maḥallī ʻalá Jamʻ al-jawāmiʻ
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    short-title:
      - حاشية العطار
    popular-name:
      - حاشية العطار على جمع الجوامع
  editions:
    - shamela: 21608
      publisher: دار الكتب العلمية
      volumes: 2
  relations:
    gloss-on:
      - sharh-jam-al-jawami-al-mahalli
  ids:
    openiti: 1250IbnMuhammadCattarShafici.HashiyaCalaJamcJawamic
  sources:
    - work: hadiyya
      at: 1/301
      for:
        - author
    - work: kahhala
      at: 3/285
      for:
        - author
  review:
    status: model-labelled
