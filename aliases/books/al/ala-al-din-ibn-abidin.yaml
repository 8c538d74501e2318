- id: qurrat-uyun-al-akhyar
  name:
    ar: قرة عيون الأخيار تكملة رد المحتار
    en: Qurrat Uyun al-Akhyar
  genres:
    - hanafi-fiqh
  prominence: 2
  aliases:
    short-title:
      - قرة عيون الأخيار
    popular-name:
      - تكملة حاشية ابن عابدين
      - تكملة رد المحتار
  editions:
    - shamela: 918
      publisher: الفكر
  relations:
    continuation-of:
      - radd-al-muhtar
  ids:
    openiti: 1306IbnMuhammadIbnCabidinDimashqi.TakmilatRaddMuhtar
  review:
    status: model-labelled

- id: minnat-al-jalil
  name:
    ar: منة الجليل لبيان إسقاط ما على الذمة من كثير وقليل
    en: Minnat al-Jalil
  genres:
    - hanafi-fiqh
  prominence: 1
  editions:
    - shamela: 1615
      publisher: إسطنبول
  review:
    status: model-labelled
