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
  sources:
    - work: kashf
      at: 2/1177
      for:
        - name
        - author
    - work: hadiyya
      at: 1/786
      for:
        - name
        - author
    - work: kahhala
      at: 7/313
      for:
        - name
        - author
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
      year: 1425/2004
  ids:
    openiti: 0632AbuHafsSuhrawardi.Mashyakha
  sources:
    - work: openiti
      at: 0632AbuHafsSuhrawardi.Mashyakha
      for:
        - author
    - work: shamela
      at: "26473"
      for:
        - name
        - author
  review:
    status: model-labelled
