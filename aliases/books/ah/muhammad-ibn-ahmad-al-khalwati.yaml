- id: hashiyat-al-khalwati
  name:
    ar: حاشية الخلوتي على منتهى الإرادات
    en: Hashiyat al-Khalwati
  genres:
    - hanbali-fiqh
  prominence: 2
  editions:
    - shamela: 16772
      editor: سامي بن محمد بن عبد الله الصقير ومحمد بن عبد الله بن صالح اللحيدان
      publisher: دار النوادر
      year: 1432/2011
      volumes: 7
  relations:
    gloss-on:
      - muntaha-al-iradat
  ids:
    openiti: 1088IbnAhmadKhalwati.HashiyaCalaMuntahaIradat
  sources:
    - work: kahhala
      at: 8/294
      for:
        - author
  review:
    status: model-labelled

- id: ladhdhat-al-sam-bi-nazm-risalat-al-wad
  name:
    ar: لذة السمع بنظم رسالة الوضع
    en: Ladhdhat al-Sam bi-Nazm Risalat al-Wad
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/296
      for:
        - name
        - author
    - work: idah
      at: 2/401
      for:
        - name
        - author
  review:
    status: model-labelled
