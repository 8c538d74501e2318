- id: sharh-al-muqarrab-li-baha-al-din-ibn-al-nahhas
  name:
    ar: شرح المقرب لبهاء الدين ابن النحاس
    en: Sharh al-Muqarrab li-Baha al-Din Ibn al-Nahhas
    translit: Sharḥ al-Muqarrab li-Bahāʼ al-Dīn Ibn al-Naḥḥās
  genres:
    - grammar
  prominence: 2
  relations:
    commentary-on:
      - al-muqarrib-li-ibn-usfur
  sources:
    - work: hadiyya
      at: 2/139
      for:
        - name
        - author
    - work: kahhala
      at: 8/219
      for:
        - name
        - author
    - work: tdv
      at: ibnun-nehhas-el-halebi
      for:
        - name
        - author
  review:
    status: model-labelled
