- id: qutb-al-maani
  name:
    ar: قطب المعاني
    en: Qutb al-Ma'ani
    translit: Quṭb al-maʻānī
  language: ota
  genres:
    - sufism
  prominence: 2
  sources:
    - work: tdv
      at: ummi-sinan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-al-almali
  name:
    ar: ديوان الألمالي
    en: Diwan al-Almali
    translit: Dīwān al-Almālī
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: ummi-sinan
      for:
        - name
        - author
  review:
    status: model-labelled
