- id: fadl-al-salat-ala-al-nabi-li-taqi-al-din-ibn-muflih
  name:
    ar: فضل الصلاة على النبي لتقي الدين ابن مفلح
    en: Fadl al-Salat ala al-Nabi li-Taqi al-Din Ibn Muflih
    translit: Faḍl al-ṣalāh ʻalá al-Nabī li-Taqī al-Dīn Ibn Mufliḥ
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/19
      for:
        - name
        - author
    - work: idah
      at: 2/198
      for:
        - name
        - author
    - work: kahhala
      at: 1/107
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-malaika-li-taqi-al-din-ibn-muflih
  name:
    ar: كتاب الملائكة لتقي الدين ابن مفلح
    en: Kitab al-Mala'ika li-Taqi al-Din Ibn Muflih
    translit: Kitāb al-malāʼikah li-Taqī al-Dīn Ibn Mufliḥ
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/19
      for:
        - name
        - author
    - work: idah
      at: 2/337
      for:
        - name
        - author
    - work: kahhala
      at: 1/107
      for:
        - name
        - author
  review:
    status: model-labelled
