- id: bahth-al-matalib
  name:
    ar: بحث المطالب
    en: Bahth al-Matalib
  genres:
    - grammar
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/250
      for:
        - name
        - author
    - work: fihrist
      at: work_242
      for:
        - name
        - author
  review:
    status: model-labelled
