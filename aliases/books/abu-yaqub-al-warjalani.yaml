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
