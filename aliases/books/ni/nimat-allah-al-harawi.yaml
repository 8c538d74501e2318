- id: makhzan-i-afghani
  name:
    ar: مخزن أفغاني
    en: Makhzan-i Afghani
    translit: Makhzan-i Afghānī
  language: fa
  genres:
    - history
  prominence: 2
  sources:
    - work: fihrist
      at: work_2545
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
