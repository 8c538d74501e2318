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
    - editor: Léon Gauthier
      publisher: المطبعة الكاثوليكية
      place: بيروت
      year: 1936 CE
      volumes: 1
  ids:
    openiti: 0581IbnTufayl.HayyIbnYaqzan
  sources:
    - work: hadiyya
      at: 2/100
      for:
        - author
    - work: kahhala
      at: 10/259
      for:
        - author
    - work: zirikli
      at: ابن طفيل
      for:
        - name
        - author
  review:
    status: model-labelled

- id: urjuza-fi-al-tibb-li-ibn-tufayl
  name:
    ar: أرجوزة في الطب لابن طفيل
    en: Urjuza fi al-Tibb li-Ibn Tufayl
    translit: Urjūzah fī al-ṭibb li-Ibn Ṭufayl
  genres:
    - medicine
  prominence: 2
  sources:
    - work: zirikli
      at: ابن طفيل
      for:
        - author
    - work: tdv
      at: ibn-tufeyl
      for:
        - name
        - author
  review:
    status: model-labelled
