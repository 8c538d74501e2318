- id: manaqib-i-murtadavi
  name:
    ar: مناقب مرتضوي
    en: Manaqib-i Murtadavi
    translit: Manāqib-i Murtaḍavī
  language: fa
  genres:
    - biography
  prominence: 2
  sources:
    - work: fihrist
      at: work_9728
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
