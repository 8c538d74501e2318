- id: al-dalil-wa-al-burhan
  name:
    ar: الدليل والبرهان
    en: al-Dalil wa al-Burhan
  genres:
    - creed
  prominence: 2
  aliases:
    popular-name:
      - الدليل لأهل العقول
  review:
    status: model-labelled

- id: al-adl-wa-al-insaf
  name:
    ar: العدل والإنصاف
    en: al-Adl wa-al-Insaf
  genres:
    - usul-al-fiqh
  prominence: 2
  review:
    status: model-labelled
