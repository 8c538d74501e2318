- id: awarif-al-maarif
  name:
    ar: عوارف المعارف
    en: Awarif al-Ma'arif
    translit: ʻAwārif al-maʻārif
  genres:
    - sufism
  prominence: 4
  aliases:
    english-gloss:
      - The Gifts of Gnosis
      - The Benefits of Intimate Knowledge
      - The Gifts of Spiritual Perceptions
  translations:
    - language: de
      title: Die Gaben der Erkenntnisse
    - language: tr
      title: Tasavvufun Esasları
  ids:
    openiti: 0632AbuHafsSuhrawardi.CawarifMacarif
  review:
    status: model-labelled

- id: mashyakhat-al-suhrawardi
  name:
    ar: مشيخة السهروردي
    en: Mashyakhat al-Suhrawardi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26473
      editor: عامر حسن صبري
      publisher: مؤسسة الريان
  ids:
    openiti: 0632AbuHafsSuhrawardi.Mashyakha
  review:
    status: model-labelled
