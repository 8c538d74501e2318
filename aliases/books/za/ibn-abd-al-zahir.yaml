- id: al-rawd-al-zahir
  name:
    ar: الروض الزاهر في سيرة الملك الظاهر
    en: al-Rawd al-Zahir
  genres:
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 1/919
      for:
        - name
        - author
    - work: hadiyya
      at: 1/463
      for:
        - author
    - work: kahhala
      at: 6/74
      for:
        - name
        - author
  review:
    status: model-labelled
