- id: atashkada-lutf-ali-adhar
  name:
    ar: آتشكده
    en: Atashkada
  language: fa
  genres:
    - biography
  prominence: 2
  review:
    status: model-labelled
