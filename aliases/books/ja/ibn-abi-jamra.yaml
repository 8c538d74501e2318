- id: mukhtasar-ibn-abi-jamra
  name:
    ar: مختصر ابن أبي جمرة
    en: Mukhtasar Ibn Abi Jamra
    translit: Mukhtaṣar Ibn Abī Jamrah
  role: abridger
  genres:
    - hadith-collections
  prominence: 3
  aliases:
    full-title:
      - جمع النهاية في بدء الخير والغاية
  relations:
    abridgement-of:
      - sahih-al-bukhari
  sources:
    - work: kahhala
      at: 6/57
      for:
        - author
  review:
    status: model-labelled

- id: bahjat-al-nufus-ibn-abi-jamra
  name:
    ar: بهجة النفوس
    en: Bahjat al-Nufus
  genres:
    - hadith-commentary
    - sufism
  prominence: 2
  relations:
    commentary-on:
      - mukhtasar-ibn-abi-jamra
  sources:
    - work: hadiyya
      at: 1/462
      for:
        - name
        - author
  review:
    status: model-labelled
