- id: tarikh-al-banakati
  name:
    ar: تاريخ البناكتي
    en: Tarikh al-Banakati
  language: fa
  genres:
    - history
  prominence: 2
  sources:
    - work: fihrist
      at: work_4637
      for:
        - name
        - author
  review:
    status: model-labelled
