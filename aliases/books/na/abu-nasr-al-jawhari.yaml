- id: al-sihah
  name:
    ar: الصحاح تاج اللغة وصحاح العربية
    en: al-Sihah
    translit: al-Ṣiḥāḥ tāj al-lughah wa-ṣiḥāḥ al-ʻArabīyah
  genres:
    - dictionaries
  prominence: 4
  aliases:
    short-title:
      - الصحاح
    full-title:
      - تاج اللغة وصحاح العربية
    popular-name:
      - الصحاح في اللغة
    english-gloss:
      - The Crown of Language and the Correct Arabic
  translations:
    - language: tr
      title: Vankulu Lügati
  editions:
    - shamela: 23235
  ids:
    openiti: 0393IbnHammadJawhari.SihahTajLugha
  sources:
    - work: kashf
      at: 2/1073
      for:
        - author
    - work: hadiyya
      at: 1/209
      for:
        - author
    - work: kahhala
      at: 2/267
      for:
        - author
    - work: fihrist
      at: work_3112
      for:
        - author
  review:
    status: model-labelled

- id: arud-al-waraqa
  name:
    ar: عروض الورقة
    en: Arud al-Waraqa
    translit: ʻArūḍ al-waraqah
  genres:
    - prosody
  prominence: 2
  sources:
    - work: tdv
      at: cevheri-ismail-b-hammad
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muqaddima-fi-al-nahw-abu-nasr-al-jawhari
  name:
    ar: المقدمة في النحو لأبي نصر الجوهري
    en: al-Muqaddima fi al-Nahw li-Abi Nasr al-Jawhari
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 2/267
      for:
        - name
        - author
    - work: hadiyya
      at: 1/209
      for:
        - name
        - author
  review:
    status: model-labelled
