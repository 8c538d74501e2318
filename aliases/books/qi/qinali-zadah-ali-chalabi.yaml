- id: akhlaq-i-alai
  name:
    ar: أخلاق علائي
    en: Akhlaq-i Ala'i
    translit: Akhlāq-i ʻAlāʼī
  language: ota
  genres:
    - philosophy
  prominence: 2
  sources:
    - work: kashf
      at: 1/37
      for:
        - name
        - author
        - language
    - work: hadiyya
      at: 1/748
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
