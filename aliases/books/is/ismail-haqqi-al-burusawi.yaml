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
  ids:
    openiti: 1127IsmacilHaqqiBurusawi.RuhBayan
  review:
    status: model-labelled
