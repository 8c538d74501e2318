- id: riyad-al-salatin
  name:
    ar: رياض السلاطين
    en: Riyad al-Salatin
    translit: Riyāḍ al-salāṭīn
  language: fa
  genres:
    - history
  prominence: 2
  sources:
    - work: fihrist
      at: work_4011
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
