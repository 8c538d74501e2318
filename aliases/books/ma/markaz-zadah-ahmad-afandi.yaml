- id: al-babus-fi-tarjamat-al-qamus
  name:
    ar: البابوس في ترجمة القاموس
    en: al-Babus fi Tarjamat al-Qamus
    translit: al-Bābūs fī tarjamat al-Qāmūs
  language: ota
  genres:
    - dictionaries
  prominence: 2
  sources:
    - work: tdv
      at: merkezzade-ahmed-efendi
      for:
        - name
        - author
  review:
    status: model-labelled
