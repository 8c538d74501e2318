- id: fi-al-adab-al-hadith
  name:
    ar: في الأدب الحديث
    en: Fi al-Adab al-Hadith
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 11565
      publisher: دار الفكر العربي
      year: 1420/2000
      volumes: 2
  review:
    status: model-labelled

- id: nashat-al-nathr-al-hadith
  name:
    ar: نشأة النثر الحديث وتطوره
    en: Nash'at al-Nathr al-Hadith
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 12116
      publisher: دار الفكر العربي
      year: 1428/2007
      volumes: 1
  review:
    status: model-labelled
