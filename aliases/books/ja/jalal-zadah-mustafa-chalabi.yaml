- id: maathir-i-salim-khani
  name:
    ar: مآثر سليم خاني
    en: Ma'athir-i Salim Khani
    translit: Maʼāthir-i Salīm Khānī
  language: ota
  genres:
    - history
  prominence: 2
  sources:
    - work: tdv
      at: celalzade-mustafa-celebi
      for:
        - name
        - author
  review:
    status: model-labelled
