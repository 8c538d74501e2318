- id: al-badr-al-safir
  name:
    ar: البدر السافر عن أنس المسافر
    en: al-Badr al-Safir
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 30063
  review:
    status: model-labelled

- id: al-tali-al-said
  name:
    ar: الطالع السعيد الجامع أسماء نجباء الصعيد
    en: al-Tali al-Sa'id
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - الطالع السعيد
  editions:
    - shamela: 1045
  ids:
    openiti: 0748Adfuwi.TalicSacid
  review:
    status: model-labelled

- id: al-mufi-bi-marifat-al-tasawwuf-wa-al-sufi
  name:
    ar: الموفي بمعرفة التصوف والصوفي
    en: al-Mufi bi-Ma'rifat al-Tasawwuf wa-l-Sufi
  genres:
    - sufism
  prominence: 1
  editions:
    - shamela: 97
  review:
    status: model-labelled
