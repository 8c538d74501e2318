- id: nikat-al-asrar
  name:
    ar: نكات الأسرار
    en: Nikat al-Asrar
    translit: Nikāt al-asrār
  language: fa
  genres:
    - sufism
  prominence: 1
  sources:
    - work: idah
      at: 2/676
      for:
        - name
        - author
    - work: kahhala
      at: 2/219
      for:
        - name
        - author
  review:
    status: model-labelled
