- id: sharh-al-luma-masud-ibn-ali-al-ansi
  name:
    ar: شرح اللمع لمسعود بن علي العنسي
    en: Sharh al-Luma li-Mas'ud ibn Ali al-Ansi
  genres:
    - usul-al-fiqh
  prominence: 1
  relations:
    commentary-on:
      - al-luma-fi-usul-al-fiqh
  sources:
    - work: kahhala
      at: 12/228
      for:
        - name
        - author
    - work: hadiyya
      at: 2/429
      for:
        - name
        - author
    - work: idah
      at: 2/410
      for:
        - name
        - author
  review:
    status: model-labelled
