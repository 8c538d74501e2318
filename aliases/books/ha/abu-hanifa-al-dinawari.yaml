- id: al-akhbar-al-tiwal
  name:
    ar: الأخبار الطوال
    en: al-Akhbar al-Tiwal
    translit: al-Akhbār al-ṭiwāl
  genres:
    - history
  prominence: 3
  aliases:
    english-gloss:
      - The Long Narratives
      - The Book of Lengthy Histories
  editions:
    - shamela: 9760
      editor: عبد المنعم عامر
      publisher: وزارة الثقافة والإرشاد القومي
      year: 1960 CE
  ids:
    openiti: 0282AbuHanifaDinawari.AkhbarTiwal
  sources:
    - work: idah
      at: 1/43
      for:
        - name
        - author
    - work: hadiyya
      at: 1/52
      for:
        - name
        - author
    - work: kahhala
      at: 1/218
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "86"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nabat-al-dinawari
  name:
    ar: كتاب النبات
    en: Kitab al-Nabat
  genres:
    - philology
    - other-sciences
  prominence: 2
  aliases:
    english-gloss:
      - The Book of Plants
  sources:
    - work: hadiyya
      at: 1/52
      for:
        - name
        - author
    - work: kahhala
      at: 1/218
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "86"
      for:
        - name
        - author
  review:
    status: model-labelled
