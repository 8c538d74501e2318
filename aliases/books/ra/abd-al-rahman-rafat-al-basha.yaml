- id: suwar-min-hayat-al-sahaba
  name:
    ar: صور من حياة الصحابة
    en: Suwar min Hayat al-Sahaba
    translit: Ṣuwar min ḥayāt al-Ṣaḥābah
  genres:
    - biography
  prominence: 3
  aliases:
    english-gloss:
      - Portraits from the Lives of the Companions
  translations:
    - language: tr
      title: Sahabe Hayatından Tablolar
  editions:
    - shamela: 30089
  review:
    status: model-labelled

- id: suwar-min-hayat-al-sahabiyyat
  name:
    ar: صور من حياة الصحابيات
    en: Suwar min Hayat al-Sahabiyyat
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 14542
      publisher: دار الأدب الإسلامي
      year: 1417/1996
      volumes: 1
  review:
    status: model-labelled
