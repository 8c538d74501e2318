- id: sih-nathr
  name:
    ar: سه نثر
    en: Sih Nathr
  language: fa
  genres:
    - literature
  prominence: 2
  sources:
    - work: fihrist
      at: work_10479
      for:
        - name
        - author
  review:
    status: model-labelled
