- id: qawaid-al-tafsir-uthman-ibn-ali-al-mudurnawi
  name:
    ar: قواعد التفسير لعثمان بن علي المودورنوي
    en: Qawa'id al-Tafsir li-Uthman ibn Ali al-Mudurnawi
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 6/264
      for:
        - name
        - author
    - work: hadiyya
      at: 1/660
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maslak-al-salikin-uthman-ibn-ali-al-mudurnawi
  name:
    ar: مسلك السالكين لعثمان بن علي المودورنوي
    en: Maslak al-Salikin li-Uthman ibn Ali al-Mudurnawi
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 6/264
      for:
        - name
        - author
    - work: hadiyya
      at: 1/660
      for:
        - name
        - author
  review:
    status: model-labelled
