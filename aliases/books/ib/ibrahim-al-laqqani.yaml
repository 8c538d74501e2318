- id: jawharat-al-tawhid
  name:
    ar: جوهرة التوحيد
    en: Jawharat al-Tawhid
    translit: Jawharat al-tawḥīd
  genres:
    - creed
  prominence: 4
  aliases:
    short-title:
      - الجوهرة
    english-gloss:
      - The Jewel of Divine Unity
      - The Pearl of Monotheism
      - The Gem of Monotheism
  translations:
    - language: fr
      title: "La Djaouhara: traité de théologie"
  sources:
    - work: kahhala
      at: 1/2
      for:
        - name
        - author
    - work: fihrist
      at: work_4800
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bahjat-al-mahafil-wa-ajmal-al-wasail
  name:
    ar: بهجة المحافل وأجمل الوسائل بالتعريف برواة الشمائل
    en: Bahjat al-Mahafil wa-Ajmal al-Wasa'il
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 96239
      editor: شادي بن محمد بن سالم آل نعمان
      publisher: مركز النعمان للبحوث والدراسات الإسلامية وتحقيق التراث والترجمة
      year: 1432/2011
      volumes: 2
  relations:
    study-of:
      - al-shamail-al-muhammadiyya
  ids:
    openiti: 1041BurhanDinMaliki.BahjaMahafil
  sources:
    - work: idah
      at: 1/203
      for:
        - name
        - author
    - work: hadiyya
      at: 1/30
      for:
        - name
        - author
    - work: kahhala
      at: 1/2
      for:
        - name
        - author
  review:
    status: model-labelled
