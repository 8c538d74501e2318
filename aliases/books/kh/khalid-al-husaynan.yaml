- id: akthar-min-alf-sunna-fi-al-yawm-wa-al-layla
  name:
    ar: أكثر من ألف سنة في اليوم والليلة
    en: Akthar min Alf Sunna fi al-Yawm wa-l-Layla
  genres:
    - piety
  prominence: 1
  aliases:
    popular-name:
      - أكثر من ١٠٠٠ سنة في اليوم والليلة
  editions:
    - shamela: 37582
      publisher: دار ابن الجوزي
      place: القاهرة
      year: 1424/2003
  review:
    status: model-labelled

- id: durus-tarbawiyya-min-al-ahadith-al-nabawiyya
  name:
    ar: دروس تربوية من الأحاديث النبوية
    en: Durus Tarbawiyya min al-Ahadith al-Nabawiyya
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 3034
      publisher: مركز الفجر
      year: 1431/2010
  review:
    status: model-labelled

- id: kayfa-tasbiq
  name:
    ar: كيف تسبق
    en: Kayfa Tasbiq
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36546
      publisher: مركز الفجر
      year: 1431/2010
  review:
    status: model-labelled

- id: hakadha-kana-al-salihun
  name:
    ar: هكذا كان الصالحون
    en: Hakadha Kana al-Salihun
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 37311
      publisher: مركز الفجر
      year: 1430/2009
  review:
    status: model-labelled
