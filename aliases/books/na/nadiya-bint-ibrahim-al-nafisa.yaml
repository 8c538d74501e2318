- id: aqwal-al-husayn-ibn-al-fadl-fi-al-tafsir
  name:
    ar: أقوال الحسين بن الفضل في التفسير
    en: Aqwal al-Husayn ibn al-Fadl fi al-Tafsir
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 713
  review:
    status: model-labelled
