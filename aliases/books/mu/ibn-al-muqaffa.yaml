- id: kalila-wa-dimna
  name:
    ar: كليلة ودمنة
    en: Kalila wa-Dimna
    translit: Kalīlah wa-Dimnah
  role: translator
  genres:
    - literature
  prominence: 5
  aliases:
    english-title:
      - Kalilah and Dimnah
      - The Fables of Bidpai
  translations:
    - language: fr
      title: Le Livre de Kalila et Dimna
    - language: de
      title: Kalila und Dimna
    - language: tr
      title: Kelile ve Dimne
    - language: ru
      title: Калила и Димна
    - language: id
      title: Hikayat Kalilah dan Dimnah
    - language: es
      title: Calila e Dimna
  editions:
    - shamela: 26537
      publisher: مطبعة بولاق
      place: بولاق
      year: 1355
      volumes: 1
    - editor: عبد الوهاب عزام
      publisher: دار المعارف
      place: القاهرة
      year: 1941 CE
      volumes: 1
  ids:
    openiti: 0139IbnMuqaffac.KalilaWaDimna
  note: Translated and adapted from a Middle Persian version of Indian fables.
  sources:
    - work: hadiyya
      at: 1/438
      for:
        - author
  review:
    status: model-labelled

- id: al-adab-al-kabir
  name:
    ar: الأدب الكبير
    en: al-Adab al-Kabir
    translit: al-Adab al-kabīr
  genres:
    - literature
  prominence: 3
  aliases:
    popular-name:
      - الأدب الصغير والأدب الكبير
      - الأدب الكبير والأدب الصغير
    english-gloss:
      - The Greater Book of Conduct
  editions:
    - shamela: 7528
      publisher: دار صادر
      place: بيروت
  ids:
    openiti: 0139IbnMuqaffac.AdabKabir
  note: Usually printed together with al-Adab al-Saghir.
  sources:
    - work: hadiyya
      at: 1/438
      for:
        - author
  review:
    status: model-labelled

- id: al-adab-al-saghir
  name:
    ar: الأدب الصغير
    en: al-Adab al-Saghir
    translit: al-Adab al-ṣaghīr
  attribution: disputed
  attribution_note: Several modern scholars doubt that it is by Ibn al-Muqaffa.
  genres:
    - literature
  prominence: 3
  aliases:
    english-gloss:
      - The Lesser Book of Conduct
  editions:
    - shamela: 37540
      editor: خلف
  sources:
    - work: hadiyya
      at: 1/438
      for:
        - name
        - author
    - work: kahhala
      at: 6/156
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "132"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-taj-fi-sirat-anushirwan
  name:
    ar: التاج في سيرة أنوشروان
    en: al-Taj fi Sirat Anushirwan
    translit: al-Tāj fī sīrat Anūshirwān
  role: translator
  genres:
    - history
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/438
      for:
        - author
    - work: tdv
      at: ibnul-mukaffa
      for:
        - name
        - author
  review:
    status: model-labelled
