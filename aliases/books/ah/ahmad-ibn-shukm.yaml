- id: nafis-al-nafais-fi-taharri-masail-al-kanais
  name:
    ar: نفيس النفائس في تحري مسائل الكنائس
    en: Nafis al-Nafa'is fi Taharri Masa'il al-Kana'is
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 2/149
      for:
        - name
        - author
    - work: hadiyya
      at: 1/134
      for:
        - name
        - author
    - work: idah
      at: 2/673
      for:
        - name
        - author
  review:
    status: model-labelled

- id: wafa-al-uhud-fi-wujub-hadm-kanisat-al-yahud
  name:
    ar: وفاء العهود في وجوب هدم كنيسة اليهود
    en: Wafa al-Uhud fi Wujub Hadm Kanisat al-Yahud
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/134
      for:
        - name
        - author
    - work: kashf
      at: 2/2017
      for:
        - name
        - author
  review:
    status: model-labelled
