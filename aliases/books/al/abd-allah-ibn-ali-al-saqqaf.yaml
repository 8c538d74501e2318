- id: tanbih-al-salikin-abd-allah-ibn-ali-al-saqqaf
  name:
    ar: تنبيه السالكين لعبد الله بن علي السقاف
    en: Tanbih al-Salikin li-Abd Allah ibn Ali al-Saqqaf
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 6/90
      for:
        - name
        - author
    - work: hadiyya
      at: 1/480
      for:
        - name
        - author
  review:
    status: model-labelled
