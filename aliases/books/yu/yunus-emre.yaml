- id: diwan-yunus-emre
  name:
    ar: ديوان يونس إمره
    en: Diwan Yunus Emre
    translit: Dīwān Yūnus Imrah
  language: tr
  genres:
    - poetry
    - sufism
  prominence: 3
  aliases:
    popular-name:
      - Yunus Emre Divanı
  translations:
    - language: tr
      title: Yunus Emre Divanı
  review:
    status: model-labelled

- id: al-risala-al-nushiyya
  name:
    ar: الرسالة النصحية
    en: al-Risala al-Nushiyya
  language: tr
  genres:
    - poetry
    - sufism
  prominence: 2
  review:
    status: model-labelled
