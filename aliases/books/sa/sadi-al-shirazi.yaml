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
