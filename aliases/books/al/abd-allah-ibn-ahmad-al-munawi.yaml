- id: al-aqmar-al-saniyya-ala-nazm-al-kawakib-al-bahiyya
  name:
    ar: الأقمار السنية على نظم الكواكب البهية
    en: al-Aqmar al-Saniyya ala Nazm al-Kawakib al-Bahiyya
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 6/21
      for:
        - name
        - author
    - work: hadiyya
      at: 1/476
      for:
        - name
        - author
  review:
    status: model-labelled
