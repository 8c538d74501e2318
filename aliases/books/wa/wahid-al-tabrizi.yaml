- id: jam-i-mukhtasar
  name:
    ar: جمع مختصر
    en: Jam-i Mukhtasar
    translit: Jamʻ-i mukhtaṣar
  language: fa
  genres:
    - prosody
  prominence: 1
  sources:
    - work: fihrist
      at: work_1880
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
