- id: al-basair-safi-al-din-ibn-shukr
  name:
    ar: البصائر لصفي الدين ابن شكر
    en: al-Basa'ir li-Safi al-Din Ibn Shukr
  genres:
    - maliki-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 6/87
      for:
        - name
        - author
  review:
    status: model-labelled
