- id: al-buka-bayn-yaday-zarqa-al-yamama
  name:
    ar: البكاء بين يدي زرقاء اليمامة
    en: al-Buka bayn Yaday Zarqa al-Yamama
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
