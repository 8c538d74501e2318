- id: maathir-al-umara
  name:
    ar: مآثر الأمراء
    en: Ma'athir al-Umara
  language: fa
  genres:
    - biography
  prominence: 2
  sources:
    - work: fihrist
      at: work_6981
      for:
        - name
        - author
  review:
    status: model-labelled
