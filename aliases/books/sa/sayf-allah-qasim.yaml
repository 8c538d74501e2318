- id: jami-al-maarif
  name:
    ar: جامع المعارف
    en: Jami al-Ma'arif
    translit: Jāmiʻ al-maʻārif
  language: ota
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 1/574
      for:
        - name
        - author
        - language
    - work: hadiyya
      at: 1/832
      for:
        - name
        - author
    - work: tdv
      at: seyyid-nizamoglu
      for:
        - name
        - author
  review:
    status: model-labelled

- id: madin-al-maarif
  name:
    ar: معدن المعارف
    en: Ma'din al-Ma'arif
    translit: Maʻdin al-maʻārif
  language: ota
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/832
      for:
        - name
        - author
    - work: idah
      at: 2/510
      for:
        - name
        - author
    - work: tdv
      at: seyyid-nizamoglu
      for:
        - name
        - author
  review:
    status: model-labelled
