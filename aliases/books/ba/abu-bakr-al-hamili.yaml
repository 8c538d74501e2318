- id: durr-al-muhtadi-wa-dhukhr-al-muqtadi
  name:
    ar: در المهتدي وذخر المقتدي
    en: Durr al-Muhtadi wa-Dhukhr al-Muqtadi
  genres:
    - hanafi-fiqh
  prominence: 1
  aliases:
    popular-name:
      - الهاملية
  editions:
    - shamela: 628
  relations:
    versification-of:
      - bidayat-al-mubtadi
  review:
    status: model-labelled
