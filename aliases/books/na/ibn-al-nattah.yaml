- id: maqtal-zayd-ibn-ali
  name:
    ar: مقتل زيد بن علي
    en: Maqtal Zayd ibn Ali
    translit: Maqtal Zayd ibn ʻAlī
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/15
      for:
        - name
        - author
    - work: kahhala
      at: 10/88
      for:
        - name
        - author
  review:
    status: model-labelled
