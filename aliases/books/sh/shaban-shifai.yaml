- id: tadbir-al-mawlud
  name:
    ar: تدبير المولود
    en: Tadbir al-Mawlud
    translit: Tadbīr al-mawlūd
  language: ota
  genres:
    - medicine
  prominence: 2
  sources:
    - work: tdv
      at: saban-i-sifai
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fadail-al-uthman
  name:
    ar: فضائل آل عثمان
    en: Fada'il Al Uthman
  language: ota
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 4/300
      for:
        - name
        - author
    - work: hadiyya
      at: 1/417
      for:
        - name
        - author
    - work: idah
      at: 2/195
      for:
        - name
        - author
        - language
    - work: tdv
      at: saban-i-sifai
      for:
        - name
        - author
  review:
    status: model-labelled
