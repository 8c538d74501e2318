- id: atashkada-lutf-ali-adhar
  name:
    ar: آتشكده
    en: Atashkada
  language: fa
  genres:
    - biography
  prominence: 2
  sources:
    - work: fihrist
      at: work_10055
      for:
        - name
        - author
  review:
    status: model-labelled
