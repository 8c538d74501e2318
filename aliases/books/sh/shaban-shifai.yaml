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
