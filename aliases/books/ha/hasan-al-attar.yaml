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
  relations:
    gloss-on:
      - sharh-jam-al-jawami-al-mahalli
  ids:
    openiti: 1250IbnMuhammadCattarShafici.HashiyaCalaJamcJawamic
  review:
    status: model-labelled
