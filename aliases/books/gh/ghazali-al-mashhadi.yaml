- id: naqsh-i-badi
  name:
    ar: نقش بديع
    en: Naqsh-i Badi
    translit: Naqsh-i badīʻ
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kashf
      at: 2/1974
      for:
        - name
        - author
        - language
    - work: fihrist
      at: work_4282
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
