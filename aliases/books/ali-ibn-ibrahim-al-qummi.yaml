- id: tafsir-al-qummi
  name:
    ar: تفسير القمي
    en: Tafsir al-Qummi
  genres:
    - tafsir
  prominence: 3
  review:
    status: model-labelled
