- id: makhzan-al-islam
  name:
    ar: مخزن الإسلام
    en: Makhzan al-Islam
  language: ps
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/279
      for:
        - name
        - author
    - work: fihrist
      at: work_323
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tadhkirat-al-abrar-wa-l-ashrar
  name:
    ar: تذكرة الأبرار والأشرار
    en: Tadhkirat al-Abrar wa-l-Ashrar
  language: fa
  genres:
    - biography
  prominence: 2
  sources:
    - work: fihrist
      at: work_11065
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
