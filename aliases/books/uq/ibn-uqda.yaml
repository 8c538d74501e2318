- id: fadl-al-kufa-li-ibn-uqda
  name:
    ar: فضل الكوفة لابن عقدة
    en: Fadl al-Kufa li-Ibn Uqda
    translit: Faḍl al-Kūfah li-Ibn ʻUqdah
  genres:
    - history
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/60
      for:
        - name
        - author
    - work: kahhala
      at: 2/106
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-adab-ibn-uqda
  name:
    ar: كتاب الآداب لابن عقدة
    en: Kitab al-Adab li-Ibn Uqda
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 2/106
      for:
        - name
        - author
    - work: hadiyya
      at: 1/60
      for:
        - name
        - author
    - work: idah
      at: 2/260
      for:
        - name
        - author
  review:
    status: model-labelled
