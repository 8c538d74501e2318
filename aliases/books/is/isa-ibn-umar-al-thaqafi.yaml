- id: al-ikmal-fi-al-nahw
  name:
    ar: الإكمال في النحو
    en: al-Ikmal fi al-Nahw
    translit: al-Ikmāl fī al-naḥw
  genres:
    - grammar
  prominence: 2
  sources:
    - work: kashf
      at: 1/145
      for:
        - name
        - author
    - work: hadiyya
      at: 1/805
      for:
        - name
        - author
    - work: kahhala
      at: 8/29
      for:
        - author
      says:
        name: الاكمال
  review:
    status: model-labelled
