- id: al-maqsadayn-fi-hall-al-nisbatayn
  name:
    ar: المقصدين في حل النسبتين
    en: al-Maqsadayn fi Hall al-Nisbatayn
    translit: al-Maqṣadayn fī ḥall al-nisbatayn
  language: ota
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/824
      for:
        - name
        - author
    - work: idah
      at: 2/546
      for:
        - name
        - author
        - language
    - work: tdv
      at: sekerzade-feyzullah-sermed
      for:
        - name
        - author
  review:
    status: model-labelled
