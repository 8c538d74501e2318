- id: ikhtiyarat-i-badii
  name:
    ar: اختيارات بديعي
    en: Ikhtiyarat-i Badi'i
  language: fa
  genres:
    - medicine
  prominence: 2
  sources:
    - work: fihrist
      at: work_1161
      for:
        - name
        - author
  review:
    status: model-labelled
