- id: al-bida-wa-al-nahy-anha
  name:
    ar: البدع والنهي عنها
    en: al-Bida wa al-Nahy anha
  genres:
    - creed
  prominence: 2
  aliases:
    popular-name:
      - ما جاء في البدع
  editions:
    - shamela: 8208
  review:
    status: model-labelled
