- id: gulistan
  name:
    ar: كلستان
    en: Gulistan
    translit: Gulistān
  language: fa
  genres:
    - literature
  prominence: 4
  aliases:
    popular-name:
      - جلستان
      - روضة الورد
      - Golestan
    english-title:
      - The Rose Garden
    english-gloss:
      - The Flower Garden of Sadi
  translations:
    - language: fr
      title: Le Jardin des roses
    - language: de
      title: Der Rosengarten
    - language: tr
      title: Gülistan
    - language: ru
      title: Гулистан
  editions:
    - editor: غلام حسين يوسفي
      publisher: خوارزمي
      place: طهران
      volumes: 1
  sources:
    - work: hadiyya
      at: 2/462
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bustan-sadi
  name:
    ar: بوستان
    en: Bustan
    translit: Būstān
  language: fa
  genres:
    - poetry
  prominence: 4
  aliases:
    popular-name:
      - بوستان سعدي
    english-title:
      - The Orchard
    english-gloss:
      - The Fruit Garden
  translations:
    - language: fr
      title: Le Boustan ou Verger
    - language: tr
      title: Bostan
    - language: ru
      title: Бустан
  editions:
    - editor: غلام حسين يوسفي
      publisher: خوارزمي
      place: طهران
      volumes: 1
  sources:
    - work: hadiyya
      at: 2/462
      for:
        - name
        - author
    - work: fihrist
      at: work_240
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kulliyyat-sadi
  name:
    ar: كليات سعدي
    en: Kulliyyat Sa'di
    translit: Kullīyāt Saʻdī
  language: fa
  genres:
    - poetry
  prominence: 3
  sources:
    - work: fihrist
      at: work_20031
      for:
        - author
  review:
    status: model-labelled

- id: diwan-sadi-al-shirazi
  name:
    ar: ديوان سعدي الشيرازي
    en: Diwan Sa'di al-Shirazi
    translit: Dīwān Saʻdī al-Shīrāzī
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_20617
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: pandnamah-li-sadi-al-shirazi
  name:
    ar: پندنامه لسعدي الشيرازي
    en: Pandnamah li-Sa'di al-Shirazi
    translit: Pandnāmah li-Saʻdī al-Shīrāzī
  attribution: disputed
  attribution_note: It is traditionally ascribed to Sa'di, but is not in the old copies of his collected works.
  language: fa
  genres:
    - poetry
  prominence: 2
  aliases:
    popular-name:
      - كريما
  sources:
    - work: fihrist
      at: work_20151
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: sahibiyyah-li-sadi-al-shirazi
  name:
    ar: صاحبيه لسعدي الشيرازي
    en: Sahibiyyah li-Sa'di al-Shirazi
    translit: Ṣāḥibīyah li-Saʻdī al-Shīrāzī
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_7978
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: tayyibat-li-sadi-al-shirazi
  name:
    ar: طيبات لسعدي الشيرازي
    en: Tayyibat li-Sa'di al-Shirazi
    translit: Ṭayyibāt li-Saʻdī al-Shīrāzī
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_8664
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: badai-li-sadi-al-shirazi
  name:
    ar: بدائع لسعدي الشيرازي
    en: Bada'i li-Sa'di al-Shirazi
    translit: Badāʼiʻ li-Saʻdī al-Shīrāzī
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_8354
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: nasihat-al-muluk-li-sadi-al-shirazi
  name:
    ar: نصيحة الملوك لسعدي الشيرازي
    en: Nasihat al-Muluk li-Sa'di al-Shirazi
    translit: Naṣīḥat al-mulūk li-Saʻdī al-Shīrāzī
  language: fa
  genres:
    - governance
  prominence: 2
  sources:
    - work: fihrist
      at: work_21081
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: risalah-i-aql-va-ishq-li-sadi-al-shirazi
  name:
    ar: رساله عقل وعشق لسعدي الشيرازي
    en: Risalah-i Aql va Ishq li-Sa'di al-Shirazi
    translit: Risālah-ʼi ʻaql va ʻishq li-Saʻdī al-Shīrāzī
  language: fa
  genres:
    - sufism
  prominence: 2
  sources:
    - work: fihrist
      at: work_7416
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: ghazaliyyat-i-qadim-sadi-al-shirazi
  name:
    ar: غزليات قديم لسعدي الشيرازي
    en: Ghazaliyyat-i Qadim li-Sa'di al-Shirazi
  language: fa
  genres:
    - poetry
  prominence: 1
  sources:
    - work: fihrist
      at: work_8665
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: khabithat-sadi-al-shirazi
  name:
    ar: خبيثات لسعدي الشيرازي
    en: Khabithat li-Sa'di al-Shirazi
  language: fa
  genres:
    - poetry
  prominence: 1
  sources:
    - work: fihrist
      at: work_4557
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: rubaiyyat-sadi-al-shirazi
  name:
    ar: رباعيات لسعدي الشيرازي
    en: Ruba'iyyat li-Sa'di al-Shirazi
  language: fa
  genres:
    - poetry
  prominence: 1
  sources:
    - work: fihrist
      at: work_20229
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: mulammaat-sadi-al-shirazi
  name:
    ar: ملمعات لسعدي الشيرازي
    en: Mulamma'at li-Sa'di al-Shirazi
  language: fa
  genres:
    - poetry
  prominence: 1
  sources:
    - work: fihrist
      at: work_7979
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
