- id: bulugh-al-amani
  name:
    ar: بلوغ الأماني في قراءة ورش من طريق الأصبهاني
    en: Bulugh al-Amani fi Qira'at Warsh min Tariq al-Asbahani
    translit: Bulūgh al-amānī fī qirāʼat Warsh min ṭarīq al-Aṣbahānī
  genres:
    - recitation
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/147
      for:
        - name
        - author
    - work: idah
      at: 1/195
      for:
        - name
        - author
    - work: kahhala
      at: 1/146
      for:
        - name
        - author
  review:
    status: model-labelled
