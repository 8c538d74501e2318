- id: hashiyat-al-khalwati
  name:
    ar: حاشية الخلوتي على منتهى الإرادات
    en: Hashiyat al-Khalwati
  genres:
    - hanbali-fiqh
  prominence: 2
  editions:
    - shamela: 16772
  relations:
    gloss-on:
      - muntaha-al-iradat
  ids:
    openiti: 1088IbnAhmadKhalwati.HashiyaCalaMuntahaIradat
  review:
    status: model-labelled
