- id: kanz-al-akhyar-li-idris-ibn-ali-al-hamzi
  name:
    ar: كنز الأخيار لإدريس بن علي الحمزي
    en: Kanz al-Akhyar li-Idris ibn Ali al-Hamzi
    translit: Kanz al-akhyār li-Idrīs ibn ʻAlī al-Ḥamzī
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 2/218
      for:
        - name
        - author
  review:
    status: model-labelled
