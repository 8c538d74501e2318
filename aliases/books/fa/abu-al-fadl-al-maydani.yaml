- id: majma-al-amthal
  name:
    ar: مجمع الأمثال
    en: Majma al-Amthal
    translit: Majmaʻ al-amthāl
  genres:
    - literature
  prominence: 4
  aliases:
    popular-name:
      - أمثال الميداني
    english-gloss:
      - The Collection of Proverbs
      - Arabum Proverbia
  editions:
    - shamela: 12929
      editor: محمد محيي الدين عبد الحميد
      publisher: دار المعرفة
      place: بيروت
      volumes: 2
  ids:
    openiti: 0518IbnMuhammadMaydaniNaysaburi.MajmacAmthal
  sources:
    - work: kashf
      at: 2/1597
      for:
        - name
        - author
    - work: hadiyya
      at: 1/82
      for:
        - name
        - author
    - work: kahhala
      at: 2/63
      for:
        - name
        - author
    - work: zirikli
      at: أبو الفضل الميداني
      for:
        - name
        - author
    - work: fihrist
      at: work_1925
      for:
        - author
  review:
    status: model-labelled

- id: al-sami-fi-al-asami
  name:
    ar: السامي في الأسامي
    en: al-Sami fi al-Asami
    translit: al-Sāmī fī al-asāmī
  language: fa
  genres:
    - dictionaries
  prominence: 2
  note: A dictionary of Arabic words, arranged by subject and explained in Persian.
  sources:
    - work: kashf
      at: 2/974
      for:
        - name
        - author
    - work: hadiyya
      at: 1/82
      for:
        - name
        - author
        - language
    - work: kahhala
      at: 2/63
      for:
        - name
        - author
    - work: zirikli
      at: أبو الفضل الميداني
      for:
        - name
        - author
    - work: tdv
      at: meydani-ahmed-b-muhammed
      for:
        - name
        - author
    - work: fihrist
      at: work_1375
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: nuzhat-al-tarf
  name:
    ar: نزهة الطرف في علم الصرف
    en: Nuzhat al-Tarf fi Ilm al-Sarf
    translit: Nuzhat al-ṭarf fī ʻilm al-ṣarf
  genres:
    - grammar
  prominence: 2
  ids:
    openiti: 0518IbnMuhammadMaydaniNaysaburi.NuzhatTarf
  sources:
    - work: kashf
      at: 2/1943
      for:
        - name
        - author
    - work: hadiyya
      at: 1/82
      for:
        - name
        - author
    - work: kahhala
      at: 2/63
      for:
        - name
        - author
    - work: zirikli
      at: أبو الفضل الميداني
      for:
        - name
        - author
    - work: tdv
      at: meydani-ahmed-b-muhammed
      for:
        - name
        - author
    - work: openiti
      at: 0518IbnMuhammadMaydaniNaysaburi.NuzhatTarf
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hadi-li-al-shadi
  name:
    ar: الهادي للشادي
    en: al-Hadi li-l-Shadi
    translit: al-Hādī lil-shādī
  language: fa
  genres:
    - grammar
  prominence: 2
  sources:
    - work: kashf
      at: 2/2026
      for:
        - name
        - author
    - work: hadiyya
      at: 1/82
      for:
        - name
        - author
        - language
    - work: zirikli
      at: أبو الفضل الميداني
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-unmudhaj-fi-al-nahw-li-abi-al-fadl-al-maydani
  name:
    ar: الأنموذج في النحو لأبي الفضل الميداني
    en: al-Unmudhaj fi al-Nahw li-Abi al-Fadl al-Maydani
    translit: al-Unmūdhaj fī al-naḥw li-Abī al-Faḍl al-Maydānī
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kashf
      at: 1/185
      for:
        - name
        - author
    - work: hadiyya
      at: 1/82
      for:
        - name
        - author
    - work: kahhala
      at: 2/63
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mawa-l-gharib-wa-mara-al-adib
  name:
    ar: مأوى الغريب ومرعى الأديب
    en: Ma'wa-l-Gharib wa-Mar'a al-Adib
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/82
      for:
        - name
        - author
    - work: kashf
      at: 2/1576
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-mufaddaliyyat-abu-al-fadl-al-maydani
  name:
    ar: شرح المفضليات لأبي الفضل الميداني
    en: Sharh al-Mufaddaliyyat li-Abi al-Fadl al-Maydani
  genres:
    - poetry
  prominence: 1
  relations:
    commentary-on:
      - al-mufaddaliyyat
  sources:
    - work: kahhala
      at: 2/63
      for:
        - name
        - author
    - work: hadiyya
      at: 1/82
      for:
        - name
        - author
    - work: kashf
      at: 2/1043
      for:
        - name
        - author
  review:
    status: model-labelled
