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

- id: al-radd-ala-abi-ubayda-fi-kitab-al-dibaj
  name:
    ar: الرد على أبي عبيدة في كتاب الديباج
    en: al-Radd ala Abi Ubayda fi Kitab al-Dibaj
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 10/88
      for:
        - name
        - author
    - work: hadiyya
      at: 2/15
      for:
        - name
        - author
  review:
    status: model-labelled

- id: afkhadh-al-arab
  name:
    ar: أفخاذ العرب
    en: Afkhadh al-Arab
  genres:
    - genealogy
  prominence: 1
  sources:
    - work: kahhala
      at: 10/88
      for:
        - name
        - author
    - work: hadiyya
      at: 2/15
      for:
        - name
        - author
  review:
    status: model-labelled
