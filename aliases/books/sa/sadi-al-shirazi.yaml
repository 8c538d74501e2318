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
  review:
    status: model-labelled
