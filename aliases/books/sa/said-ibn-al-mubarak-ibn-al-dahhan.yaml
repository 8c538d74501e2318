- id: al-uqud-fi-al-maqsur-wa-al-mamdud
  name:
    ar: العقود في المقصور والممدود
    en: al-Uqud fi al-Maqsur wa-l-Mamdud
    translit: al-ʻUqūd fī al-maqṣūr wa-al-mamdūd
  genres:
    - philology
  prominence: 2
  sources:
    - work: kashf
      at: 2/1156
      for:
        - name
        - author
    - work: hadiyya
      at: 1/391
      for:
        - name
        - author
    - work: kahhala
      at: 4/229
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ghurra-fi-sharh-al-luma
  name:
    ar: الغرة في شرح اللمع
    en: al-Ghurra fi Sharh al-Luma
    translit: al-Ghurrah fī sharḥ al-Lumaʻ
  genres:
    - grammar
  prominence: 2
  relations:
    commentary-on:
      - al-luma-ibn-jinni
  sources:
    - work: hadiyya
      at: 1/391
      for:
        - name
        - author
    - work: tdv
      at: ibnud-dehhan
      for:
        - name
        - author
  review:
    status: model-labelled
