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

- id: ismat-al-anbiya-wa-tuhfat-al-asfiya
  name:
    ar: عصمة الأنبياء وتحفة الأصفياء
    en: Ismat al-Anbiya wa-Tuhfat al-Asfiya
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/142
      for:
        - name
        - author
    - work: kashf
      at: 2/1141
      for:
        - name
        - author
    - work: tdv
      at: merkezzade-ahmed-efendi
      for:
        - name
        - author
  review:
    status: model-labelled
