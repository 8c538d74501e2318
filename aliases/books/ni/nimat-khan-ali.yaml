- id: waqai-nimat-khan
  name:
    ar: وقائع نعمت خان
    en: Waqa'i Ni'mat Khan
  language: fa
  genres:
    - history
  prominence: 1
  review:
    status: model-labelled
