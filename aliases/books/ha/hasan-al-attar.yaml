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

- id: hashiyat-al-attar-ala-sharh-al-azhariyya
  name:
    ar: حاشية العطار على شرح الأزهرية
    en: Hashiyat al-Attar ala Sharh al-Azhariyya
  genres:
    - grammar
  prominence: 2
  relations:
    gloss-on:
      - sharh-al-azhariyya
  sources:
    - work: fihrist
      at: work_7713
      for:
        - author
      says:
        name: حاشيةالعطار على شرح الازهرية فى علم النحو
  review:
    status: model-labelled

- id: rahat-al-abdan-fi-sharh-nuzhat-al-adhhan
  name:
    ar: راحة الأبدان في شرح نزهة الأذهان
    en: Rahat al-Abdan fi Sharh Nuzhat al-Adhhan
  genres:
    - medicine
  prominence: 1
  relations:
    commentary-on:
      - nuzhat-al-adhhan
  sources:
    - work: hadiyya
      at: 1/301
      for:
        - name
        - author
  review:
    status: model-labelled
