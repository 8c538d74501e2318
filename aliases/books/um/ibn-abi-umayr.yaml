- id: al-ihtijaj-fi-al-imama-li-ibn-abi-umayr
  name:
    ar: الاحتجاج في الإمامة لابن أبي عمير
    en: al-Ihtijaj fi al-Imama li-Ibn Abi Umayr
    translit: al-Iḥtijāj fī al-imāmah li-Ibn Abī ʻUmayr
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/10
      for:
        - name
        - author
    - work: idah
      at: 1/31
      for:
        - name
        - author
    - work: kahhala
      at: 10/12
      for:
        - name
        - author
  review:
    status: model-labelled
