- id: al-shajara-al-muriqa
  name:
    ar: الشجرة المورقة
    en: al-Shajara al-Muriqa
  genres:
    - bibliography
  prominence: 1
  sources:
    - work: kahhala
      at: 10/270
      for:
        - name
        - author
  review:
    status: model-labelled
