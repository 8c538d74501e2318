- id: diwan-imad-faqih-al-kirmani
  name:
    ar: ديوان عماد فقيه الكرماني
    en: Diwan Imad Faqih al-Kirmani
    translit: Dīwān ʻImād Faqīh al-Kirmānī
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: imad-i-fakih
      for:
        - name
        - author
    - work: fihrist
      at: work_6226
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
