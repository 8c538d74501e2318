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
      publisher: دار الفكر
      place: بيروت
      year: 1415/1995
  relations:
    continuation-of:
      - radd-al-muhtar
  ids:
    openiti: 1306IbnMuhammadIbnCabidinDimashqi.TakmilatRaddMuhtar
  sources:
    - work: idah
      at: 2/225
      for:
        - author
    - work: kahhala
      at: 11/193
      for:
        - author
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
      place: إسطنبول
      year: 1325/1907
  review:
    status: model-labelled
