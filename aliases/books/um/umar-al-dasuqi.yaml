- id: fi-al-adab-al-hadith
  name:
    ar: في الأدب الحديث
    en: Fi al-Adab al-Hadith
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 11565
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
  review:
    status: model-labelled
