- id: hayy-ibn-yaqzan
  name:
    ar: حي بن يقظان
    en: Hayy ibn Yaqzan
    translit: Ḥayy ibn Yaqẓān
  genres:
    - philosophy
    - literature
  prominence: 4
  aliases:
    popular-name:
      - Philosophus Autodidactus
    english-title:
      - The Improvement of Human Reason
    english-gloss:
      - The Self-Taught Philosopher
      - Alive, Son of Awake
  translations:
    - language: fr
      title: Le Philosophe autodidacte
    - language: de
      title: Der Philosoph als Autodidakt
    - language: ru
      title: Повесть о Хаййе ибн Якзане
    - language: tr
      title: Hay bin Yakzan
    - language: es
      title: El filósofo autodidacto
  editions:
    - shamela: 9734
  ids:
    openiti: 0581IbnTufayl.HayyIbnYaqzan
  review:
    status: model-labelled
