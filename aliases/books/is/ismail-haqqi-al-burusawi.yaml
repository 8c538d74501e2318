- id: ruh-al-bayan
  name:
    ar: روح البيان
    en: Ruh al-Bayan
    translit: Rūḥ al-bayān
  genres:
    - tafsir
    - sufism
  prominence: 3
  aliases:
    full-title:
      - روح البيان في تفسير القرآن
    popular-name:
      - تفسير روح البيان
      - تفسير حقي
    english-gloss:
      - The Spirit of Elucidation
      - The Spirit of Explanation
  translations:
    - language: ur
      title: فیوض الرحمن
  editions:
    - shamela: 23612
      publisher: دار الفكر
      place: بيروت
  ids:
    openiti: 1127IsmacilHaqqiBurusawi.RuhBayan
  sources:
    - work: idah
      at: 1/585
      for:
        - name
        - author
    - work: hadiyya
      at: 1/219
      for:
        - name
        - author
    - work: kahhala
      at: 2/266
      for:
        - name
        - author
  review:
    status: model-labelled
