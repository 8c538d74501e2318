- id: farhat-al-nazirin
  name:
    ar: فرحة الناظرين
    en: Farhat al-Nazirin
    translit: Farḥat al-nāẓirīn
  language: fa
  genres:
    - history
  prominence: 1
  sources:
    - work: fihrist
      at: work_800
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
