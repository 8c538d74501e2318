- id: tanwir-al-adhhan-fi-ilm-hayat-al-hayawan-wa-l-insan
  name:
    ar: تنوير الأذهان في علم حياة الحيوان والإنسان
    en: Tanwir al-Adhhan fi Ilm Hayat al-Hayawan wa-l-Insan
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 3/45
      for:
        - name
        - author
  review:
    status: model-labelled
