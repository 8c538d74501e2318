- id: fath-al-qarib
  name:
    ar: فتح القريب المجيب في شرح ألفاظ التقريب
    en: Fath al-Qarib al-Mujib
    translit: Fatḥ al-qarīb al-mujīb fī sharḥ alfāẓ al-Taqrīb
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - فتح القريب
      - فتح القريب المجيب
    full-title:
      - القول المختار في شرح غاية الاختصار
    popular-name:
      - شرح ابن قاسم على أبي شجاع
  translations:
    - language: fr
      title: La Révélation de l'Omniprésent
  editions:
    - shamela: 35120
      editor: بسام عبد الوهاب الجابي
      publisher: الجفان والجابي
      year: 1425/2005
      volumes: 1
  relations:
    commentary-on:
      - matn-abi-shuja
  ids:
    openiti: 0918IbnQasimShamsDinGhazzi.FathQarib
  sources:
    - work: idah
      at: 2/253
      for:
        - author
    - work: hadiyya
      at: 2/226
      for:
        - name
        - author
    - work: kahhala
      at: 11/147
      for:
        - name
        - author
    - work: zirikli
      at: محمد بن قاسم الغزي
      for:
        - name
        - author
    - work: fihrist
      at: work_373
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-al-rabb-al-malik
  name:
    ar: فتح الرب المالك لشرح ألفية ابن مالك
    en: Fath al-Rabb al-Malik li-Sharh Alfiyyat Ibn Malik
    translit: Fatḥ al-Rabb al-Mālik li-sharḥ Alfīyat Ibn Mālik
  genres:
    - grammar
  prominence: 2
  relations:
    commentary-on:
      - alfiyyat-ibn-malik
  sources:
    - work: hadiyya
      at: 2/226
      for:
        - name
        - author
    - work: tdv
      at: ibn-kasim-el-gazzi
      for:
        - name
        - author
  review:
    status: model-labelled
