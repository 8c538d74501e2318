- id: favaid-i-safaviyyah
  name:
    ar: فوائد صفويه
    en: Fava'id-i Safaviyyah
    translit: Favāʼid-i Ṣafavīyah
  language: fa
  genres:
    - history
  prominence: 1
  sources:
    - work: fihrist
      at: work_1868
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
