- id: fath-al-ghafur-sharh-manzumat-al-qubur
  name:
    ar: فتح الغفور شرح منظومة القبور
    en: Fath al-Ghafur Sharh Manzumat al-Qubur
    translit: Fatḥ al-Ghafūr sharḥ Manẓūmat al-qubūr
  genres:
    - creed
  prominence: 1
  relations:
    commentary-on:
      - al-tathbit-inda-al-tabyit
  sources:
    - work: hadiyya
      at: 1/155
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-al-mubin-bi-sharh-manzumat-ibn-imad-al-din
  name:
    ar: فتح المبين بشرح منظومة ابن عماد الدين
    en: Fath al-Mubin bi-Sharh Manzumat Ibn Imad al-Din
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 1/215
      for:
        - name
        - author
    - work: hadiyya
      at: 1/155
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hadiyyat-al-ikhwan
  name:
    ar: هدية الإخوان في مسائل السلام والاستئذان
    en: Hadiyyat al-Ikhwan fi Masa'il al-Salam wa-l-Isti'dhan
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/155
      for:
        - name
        - author
    - work: idah
      at: 2/725
      for:
        - name
        - author
  review:
    status: model-labelled
