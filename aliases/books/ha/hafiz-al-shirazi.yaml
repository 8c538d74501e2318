- id: diwan-hafiz
  name:
    ar: ديوان حافظ
    en: Diwan Hafiz
    translit: Dīwān Ḥāfiẓ
  language: fa
  genres:
    - poetry
  prominence: 4
  aliases:
    english-title:
      - The Divan of Hafiz
  translations:
    - language: fr
      title: Le Divân de Hafez
    - language: de
      title: Der Diwan des Hafis
    - language: tr
      title: Hâfız Divanı
  editions:
    - editor: محمد قزويني وقاسم غني
      place: طهران
      year: 1941 CE
      volumes: 1
    - editor: پرويز ناتل خانلري
      publisher: خوارزمي
      place: طهران
      volumes: 2
  sources:
    - work: hadiyya
      at: 2/173
      for:
        - author
    - work: fihrist
      at: work_20666
      for:
        - name
        - author
  review:
    status: model-labelled
