- id: khuld-i-barin
  name:
    ar: خلد برين
    en: Khuld-i Barin
    translit: Khuld-i barīn
  language: fa
  genres:
    - history
  prominence: 2
  sources:
    - work: fihrist
      at: work_525
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
