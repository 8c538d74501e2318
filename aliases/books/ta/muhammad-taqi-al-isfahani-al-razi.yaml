- id: hidayat-al-mustarshidin
  name:
    ar: هداية المسترشدين في شرح أصول معالم الدين
    en: Hidayat al-Mustarshidin fi Sharh Usul Ma'alim al-Din
    translit: Hidāyat al-mustarshidīn fī sharḥ uṣūl Maʻālim al-dīn
  genres:
    - usul-al-fiqh
  prominence: 1
  relations:
    commentary-on:
      - maalim-al-din-al-amili
  sources:
    - work: hadiyya
      at: 2/364
      for:
        - author
      says:
        name: هداية المسترشدين في شرح معالم الدين
    - work: idah
      at: 2/723
      for:
        - author
      says:
        name: هداية المسترشدين في شرح معالم الدين
    - work: kahhala
      at: 9/130
      for:
        - name
        - author
  review:
    status: model-labelled
