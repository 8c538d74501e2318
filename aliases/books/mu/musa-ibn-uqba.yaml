- id: maghazi-musa-ibn-uqba
  name:
    ar: مغازي موسى بن عقبة
    en: Maghazi Musa ibn Uqba
    translit: Maghāzī Mūsá ibn ʻUqbah
  genres:
    - sira
  prominence: 3
  aliases:
    short-title:
      - المغازي
  sources:
    - work: hadiyya
      at: 2/477
      for:
        - author
  review:
    status: model-labelled

- id: ahadith-muntakhaba-min-maghazi-musa-ibn-uqba
  name:
    ar: أحاديث منتخبة من مغازي موسى بن عقبة
    en: Ahadith Muntakhaba min Maghazi Musa ibn Uqba
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 1342
      editor: مشهور حسن سلمان
      publisher: مؤسسة الريان
      year: 1991 CE
  relations:
    selection-from:
      - maghazi-musa-ibn-uqba
  ids:
    openiti: 0141MusaIbnCuqba.AhadithMinMaghazi
  note: Selected by Yusuf ibn Muhammad Ibn Qadi Shuhba.
  sources:
    - work: openiti
      at: 0141MusaIbnCuqba.AhadithMinMaghazi
      for:
        - author
    - work: shamela
      at: "1342"
      for:
        - name
        - author
  review:
    status: model-labelled
