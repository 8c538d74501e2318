- id: al-tanbih-ala-aghlat-al-zamakhshari-fi-al-mufassal
  name:
    ar: التنبيه على أغلاط الزمخشري في المفصل
    en: al-Tanbih ala Aghlat al-Zamakhshari fi al-Mufassal
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 13/336
      for:
        - name
        - author
  review:
    status: model-labelled
