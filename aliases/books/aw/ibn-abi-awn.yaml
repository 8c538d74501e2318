- id: al-tashbihat-ibn-abi-awn
  name:
    ar: التشبيهات
    en: al-Tashbihat
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 734
  ids:
    openiti: 0322IbnAbiCawn.Tashbihat
  sources:
    - work: hadiyya
      at: 1/5
      for:
        - name
        - author
    - work: kahhala
      at: 1/9
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "165"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ajwiba-al-muskita
  name:
    ar: الأجوبة المسكتة
    en: al-Ajwiba al-Muskita
  genres:
    - literature
  prominence: 2
  sources:
    - work: kahhala
      at: 1/9
      for:
        - name
        - author
    - work: idah
      at: 1/28
      for:
        - name
        - author
    - work: tdv
      at: ibn-ebu-avn
      for:
        - name
        - author
  review:
    status: model-labelled
