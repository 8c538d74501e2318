- id: al-jura-al-safiya-wa-al-nafha-al-kafiya
  name:
    ar: الجرعة الصافية والنفحة الكافية
    en: al-Jur'a al-Safiya wa-l-Nafha al-Kafiya
    translit: al-Jurʻah al-ṣāfiyah wa-al-nafḥah al-kāfiyah
  genres:
    - sufism
  prominence: 2
  sources:
    - work: tdv
      at: kunti-muhtar-b-ahmed
      for:
        - name
        - author
  review:
    status: model-labelled
