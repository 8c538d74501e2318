- id: maathir-i-alamgiri
  name:
    ar: مآثر عالمگيري
    en: Ma'athir-i Alamgiri
    translit: Maʼāthir-i ʻĀlamgīrī
  language: fa
  genres:
    - history
  prominence: 2
  sources:
    - work: fihrist
      at: work_5121
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
