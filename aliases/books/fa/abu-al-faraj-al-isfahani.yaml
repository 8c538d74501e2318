- id: al-aghani
  name:
    ar: كتاب الأغاني
    en: Kitab al-Aghani
    translit: Kitāb al-Aghānī
  genres:
    - literature
    - poetry
  prominence: 4
  aliases:
    english-gloss:
      - The Book of Songs
      - The Great Book of Songs
  translations:
    - language: ru
      title: Книга песен
    - language: fr
      title: Musiques sur le fleuve
  ids:
    openiti: 0362AbuFarajIsbahani.Aghani
  review:
    status: model-labelled

- id: maqatil-al-talibiyyin
  name:
    ar: مقاتل الطالبيين
    en: Maqatil al-Talibiyyin
    translit: Maqātil al-Ṭālibīyīn
  genres:
    - history
    - biography
  prominence: 3
  aliases:
    english-gloss:
      - The Killings of the Talibids
      - The Martyrdoms of the Talibids
  editions:
    - shamela: 12404
  ids:
    openiti: 0362AbuFarajIsbahani.MaqatilTalibiyyin
  review:
    status: model-labelled

- id: al-ima-al-shawair
  name:
    ar: الإماء الشواعر
    en: al-Ima al-Shawa'ir
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 9221
      editor: جليل العطية
      publisher: دار النضال
  ids:
    openiti: 0362AbuFarajIsbahani.ImaShawacir
  review:
    status: model-labelled

- id: al-diyarat-abu-al-faraj-al-isfahani
  name:
    ar: الديارات
    en: al-Diyarat
  genres:
    - geography
  prominence: 1
  editions:
    - shamela: 725
  ids:
    openiti: 0362AbuFarajIsbahani.Diyarat
  review:
    status: model-labelled
