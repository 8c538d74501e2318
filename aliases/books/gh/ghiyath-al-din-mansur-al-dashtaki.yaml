- id: akhlaq-i-mansuri
  name:
    ar: أخلاق منصوري
    en: Akhlaq-i Mansuri
    translit: Akhlāq-i Manṣūrī
  language: fa
  genres:
    - philosophy
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/475
      for:
        - name
        - author
        - language
    - work: idah
      at: 1/50
      for:
        - name
        - author
    - work: fihrist
      at: work_1445
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
