- id: al-rawd-al-nadir-fi-tarjamat-udaba-al-asr
  name:
    ar: الروض النضر في ترجمة أدباء العصر
    en: al-Rawd al-Nadir fi Tarjamat Udaba al-Asr
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 13226
  review:
    status: model-labelled
