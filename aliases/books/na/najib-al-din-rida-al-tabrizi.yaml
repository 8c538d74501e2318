- id: sab-al-mathani
  name:
    ar: سبع المثاني
    en: Sab al-Mathani
    translit: Sabʻ al-mathānī
  language: fa
  genres:
    - sufism
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: necibuddin-tebrizi
      for:
        - name
        - author
  review:
    status: model-labelled
