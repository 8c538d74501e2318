- id: nukhbat-al-irab
  name:
    ar: نخبة الإعراب
    en: Nukhbat al-I'rab
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 11/213
      for:
        - name
        - author
    - work: hadiyya
      at: 2/98
      for:
        - name
        - author
    - work: kashf
      at: 2/1935
      for:
        - name
        - author
    - work: idah
      at: 2/630
      for:
        - name
        - author
  review:
    status: model-labelled
