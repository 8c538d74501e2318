- id: diwan-abd-al-rahman-shukri
  name:
    ar: ديوان عبد الرحمن شكري
    en: Diwan Abd al-Rahman Shukri
    translit: Dīwān ʻAbd al-Raḥmān Shukrī
  genres:
    - poetry
  prominence: 1
  ids:
    openiti: 1377CabdRahmanShukri.Diwan
  sources:
    - work: openiti
      at: 1377CabdRahmanShukri.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hadith-iblis
  name:
    ar: حديث إبليس
    en: Hadith Iblis
    translit: Ḥadīth Iblīs
  genres:
    - literature
  prominence: 1
  ids:
    openiti: 1377CabdRahmanShukri.HadithIblis
  sources:
    - work: openiti
      at: 1377CabdRahmanShukri.HadithIblis
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-itiraf-abd-al-rahman-shukri
  name:
    ar: الاعتراف لعبد الرحمن شكري
    en: al-I'tiraf li-Abd al-Rahman Shukri
  genres:
    - literature
  prominence: 1
  ids:
    openiti: 1377CabdRahmanShukri.Ictiraf
  sources:
    - work: openiti
      at: 1377CabdRahmanShukri.Ictiraf
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-thamarat-abd-al-rahman-shukri
  name:
    ar: الثمرات لعبد الرحمن شكري
    en: al-Thamarat li-Abd al-Rahman Shukri
  genres:
    - literature
  prominence: 1
  ids:
    openiti: 1377CabdRahmanShukri.Thamarat
  sources:
    - work: openiti
      at: 1377CabdRahmanShukri.Thamarat
      for:
        - name
        - author
  review:
    status: model-labelled
