- id: kalila-wa-dimna
  name:
    ar: كليلة ودمنة
    en: Kalila wa Dimna
    translit: Kalīlah wa-Dimnah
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
      publisher: المطبعة الأميرية ببولاق
  ids:
    openiti: 0139IbnMuqaffac.KalilaWaDimna
  note: Translated and adapted from a Middle Persian version of Indian fables.
  review:
    status: model-labelled

- id: al-adab-al-kabir
  name:
    ar: الأدب الصغير والأدب الكبير
    en: al-Adab al-Saghir wa al-Adab al-Kabir
    translit: al-Adab al-ṣaghīr wa-al-adab al-kabīr
  genres:
    - literature
  prominence: 3
  aliases:
    short-title:
      - الأدب الكبير
    popular-name:
      - الأدب الكبير والأدب الصغير
    english-gloss:
      - The Greater Book of Conduct
  editions:
    - shamela: 7528
      publisher: دار صادر
  ids:
    openiti: 0139IbnMuqaffac.AdabKabir
  note: Two treatises that are usually printed together.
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
  review:
    status: model-labelled
