- id: diwan-nasir-ali-al-sirhindi
  name:
    ar: ديوان ناصر علي السرهندي
    en: Diwan Nasir Ali al-Sirhindi
    translit: Dīwān Nāṣir ʻAlī al-Sirhindī
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_20642
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
