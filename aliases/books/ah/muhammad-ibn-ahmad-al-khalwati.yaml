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
