- id: mahbub-al-qulub-li-al-ishkawari
  name:
    ar: محبوب القلوب للإشكوري
    en: Mahbub al-Qulub li-l-Ishkawari
    translit: Maḥbūb al-qulūb lil-Ishkawarī
  genres:
    - biography
    - philosophy
  prominence: 2
  sources:
    - work: tdv
      at: iskeveri
      for:
        - name
        - author
  review:
    status: model-labelled
