- id: al-manhaj-al-qawi
  name:
    ar: المنهج القوي لطلاب المثنوي
    en: al-Manhaj al-Qawi li-Tullab al-Mathnawi
    translit: al-Manhaj al-qawī li-ṭullāb al-Mathnawī
  genres:
    - sufism
  prominence: 1
  relations:
    commentary-on:
      - al-mathnawi
  sources:
    - work: kahhala
      at: 13/271
      for:
        - name
        - author
  review:
    status: model-labelled
