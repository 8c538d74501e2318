- id: mufid-al-irab
  name:
    ar: مفيد الإعراب
    en: Mufid al-I'rab
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 8/29
      for:
        - name
        - author
    - work: hadiyya
      at: 1/811
      for:
        - name
        - author
    - work: idah
      at: 2/531
      for:
        - name
        - author
  review:
    status: model-labelled
