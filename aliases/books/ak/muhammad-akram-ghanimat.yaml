- id: nayrang-i-ishq
  name:
    ar: نيرنگ عشق
    en: Nayrang-i Ishq
    translit: Nayrang-i ʻishq
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_21096
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
