- id: ikhtiyarat-i-badii
  name:
    ar: اختيارات بديعي
    en: Ikhtiyarat-i Badi'i
  language: fa
  genres:
    - medicine
  prominence: 2
  review:
    status: model-labelled
