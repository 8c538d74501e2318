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
