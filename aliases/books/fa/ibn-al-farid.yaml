- id: diwan-ibn-al-farid
  name:
    ar: ديوان ابن الفارض
    en: Diwan Ibn al-Farid
    translit: Dīwān Ibn al-Fāriḍ
  genres:
    - poetry
    - sufism
  prominence: 4
  aliases:
    english-title:
      - The Mystical Poems of Ibn al-Farid
  editions:
    - editor: Giuseppe Scattolin
      publisher: Institut français d'archéologie orientale
      place: القاهرة
      year: 2004 CE
      volumes: 1
  ids:
    openiti: 0632SharafDinIbnFarid.Diwan
  sources:
    - work: hadiyya
      at: 1/786
      for:
        - author
  review:
    status: model-labelled

- id: al-taiyya-al-kubra
  name:
    ar: التائية الكبرى
    en: al-Ta'iyya al-Kubra
    translit: al-Tāʼīyah al-kubrá
  genres:
    - poetry
    - sufism
  prominence: 3
  aliases:
    popular-name:
      - نظم السلوك
      - تائية ابن الفارض
    english-title:
      - The Poem of the Way
    english-gloss:
      - The Poem of the Sufi Way
      - The Greater Ode in T
  translations:
    - language: de
      title: Das arabische hohe Lied der Liebe
  relations:
    part-of:
      - diwan-ibn-al-farid
  sources:
    - work: hadiyya
      at: 1/786
      for:
        - author
    - work: fihrist
      at: work_163
      for:
        - author
  review:
    status: model-labelled

- id: al-qasida-al-khamriyya
  name:
    ar: القصيدة الخمرية
    en: al-Qasida al-Khamriyya
  genres:
    - poetry
    - sufism
  prominence: 2
  aliases:
    english-gloss:
      - The Wine Ode
  relations:
    part-of:
      - diwan-ibn-al-farid
  review:
    status: model-labelled
