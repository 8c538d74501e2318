- id: tafsir-al-qummi
  name:
    ar: تفسير القمي
    en: Tafsir al-Qummi
    translit: Tafsīr al-Qummī
  genres:
    - tafsir
  prominence: 3
  review:
    status: model-labelled
