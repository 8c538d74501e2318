- id: al-murajaat
  name:
    ar: المراجعات
    en: al-Muraja'at
    translit: al-Murājaʻāt
  genres:
    - creed
  prominence: 3
  aliases:
    english-title:
      - The Right Path
    english-gloss:
      - A Shi'i-Sunni Dialogue
  translations:
    - language: id
      title: Dialog Sunnah Syi'ah
  ids:
    openiti: 1377SharafDinCamili.Murajacat
  review:
    status: model-labelled

- id: al-nass-wa-al-ijtihad
  name:
    ar: النص والاجتهاد
    en: al-Nass wa-l-Ijtihad
  genres:
    - creed
  prominence: 2
  review:
    status: model-labelled
