- id: fath-al-ghafur-sharh-manzumat-al-qubur
  name:
    ar: فتح الغفور شرح منظومة القبور
    en: Fath al-Ghafur Sharh Manzumat al-Qubur
    translit: Fatḥ al-Ghafūr sharḥ Manẓūmat al-qubūr
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/155
      for:
        - name
        - author
  review:
    status: model-labelled
