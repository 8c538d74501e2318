- id: al-qawaid-al-kulliyya-fi-bab-al-qadar
  name:
    ar: القواعد الكلية في باب القدر
    en: al-Qawa'id al-Kulliyya fi Bab al-Qadar
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 1205
      publisher: مركز البصائر للبحث العلمي
      year: 1435
      volumes: 2
  review:
    status: model-labelled
