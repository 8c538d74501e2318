- id: al-dhakhira-jafar-ibn-muhammad-al-marwazi
  name:
    ar: الذخيرة لجعفر بن محمد المروزي
    en: al-Dhakhira li-Ja'far ibn Muhammad al-Marwazi
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 3/148
      for:
        - name
        - author
  review:
    status: model-labelled
