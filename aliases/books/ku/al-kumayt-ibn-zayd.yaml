- id: al-hashimiyyat-al-kumayt-ibn-zayd
  name:
    ar: الهاشميات
    en: al-Hashimiyyat
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
