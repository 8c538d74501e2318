- id: madar-i-salikan
  name:
    ar: مدار سالكان
    en: Madar-i Salikan
    translit: Madār-i sālikān
  language: ota
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/407
      for:
        - name
        - author
    - work: idah
      at: 2/453
      for:
        - name
        - author
        - language
    - work: tdv
      at: suleyman-seyhi
      for:
        - name
        - author
  review:
    status: model-labelled
