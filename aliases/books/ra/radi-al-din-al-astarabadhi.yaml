- id: sharh-al-radi-ala-al-kafiya
  name:
    ar: شرح الرضي على الكافية
    en: Sharh al-Radi ala al-Kafiya
    translit: Sharḥ al-Raḍī ʻalá al-Kāfiyah
  genres:
    - grammar
  prominence: 3
  aliases:
    short-title:
      - شرح الكافية
      - شرح الرضي
  relations:
    commentary-on:
      - al-kafiya-ibn-al-hajib
  ids:
    openiti: 0686RadiDinAstarabadhi.SharhRadiCalaKafiya
  sources:
    - work: hadiyya
      at: 2/134
      for:
        - author
    - work: kahhala
      at: 9/183
      for:
        - author
  review:
    status: model-labelled

- id: sharh-al-shafiya-al-radi
  name:
    ar: شرح شافية ابن الحاجب
    en: Sharh Shafiyat Ibn al-Hajib
    translit: Sharḥ Shāfiyat Ibn al-Ḥājib
  genres:
    - grammar
  prominence: 3
  aliases:
    short-title:
      - شرح الشافية
  editions:
    - shamela: 21567
      publisher: دار الكتب العلمية
      year: 1395/1975
  relations:
    commentary-on:
      - al-shafiya-ibn-al-hajib
  ids:
    openiti: 0686RadiDinAstarabadhi.SharhShafiyaIbnHajib
  sources:
    - work: kahhala
      at: 9/183
      for:
        - author
  review:
    status: model-labelled
