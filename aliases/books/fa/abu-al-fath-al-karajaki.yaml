- id: kanz-al-fawaid
  name:
    ar: كنز الفوائد
    en: Kanz al-Fawa'id
  genres:
    - creed
  prominence: 2
  sources:
    - work: idah
      at: 2/386
      for:
        - name
        - author
    - work: hadiyya
      at: 2/70
      for:
        - name
        - author
  review:
    status: model-labelled
