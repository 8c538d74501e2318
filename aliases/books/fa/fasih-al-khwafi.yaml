- id: mujmal-i-fasihi
  name:
    ar: مجمل فصيحي
    en: Mujmal-i Fasihi
    translit: Mujmal-i Faṣīḥī
  language: fa
  genres:
    - history
  prominence: 2
  sources:
    - work: fihrist
      at: work_1318
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
