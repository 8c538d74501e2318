- id: al-hawi-fi-al-nahw
  name:
    ar: الحاوي في النحو
    en: al-Hawi fi al-Nahw
    translit: al-Ḥāwī fī al-naḥw
  genres:
    - grammar
  prominence: 2
  sources:
    - work: kashf
      at: 1/628
      for:
        - name
        - author
    - work: hadiyya
      at: 1/279
      for:
        - name
        - author
    - work: kahhala
      at: 3/230
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-umda-fi-al-nahw-malik-al-nuhat
  name:
    ar: العمدة في النحو لملك النحاة
    en: al-Umda fi al-Nahw li-Malik al-Nuhat
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/279
      for:
        - name
        - author
    - work: kashf
      at: 2/1170
      for:
        - name
        - author
  review:
    status: model-labelled
