- id: shawq-al-arus-wa-uns-al-nufus
  name:
    ar: شوق العروس وأنس النفوس
    en: Shawq al-Arus wa-Uns al-Nufus
    translit: Shawq al-ʻarūs wa-uns al-nufūs
  genres:
    - piety
  prominence: 2
  sources:
    - work: kashf
      at: 2/1067
      for:
        - name
        - author
    - work: hadiyya
      at: 1/310
      for:
        - name
        - author
    - work: kahhala
      at: 4/44
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wujuh-wa-al-nazair-li-al-husayn-ibn-muhammad-al-damaghani
  name:
    ar: الوجوه والنظائر للحسين بن محمد الدامغاني
    en: al-Wujuh wa-l-Naza'ir li-l-Husayn ibn Muhammad al-Damaghani
    translit: al-Wujūh wa-al-naẓāʼir lil-Ḥusayn ibn Muḥammad al-Dāmaghānī
  genres:
    - quranic-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/310
      for:
        - name
        - author
    - work: idah
      at: 1/615
      for:
        - author
    - work: kahhala
      at: 4/44
      for:
        - author
  review:
    status: model-labelled
