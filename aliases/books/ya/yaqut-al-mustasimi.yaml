- id: nubdha-min-aqwal-al-fudala
  name:
    ar: نبذة من أقوال الفضلاء
    en: Nubdha min Aqwal al-Fudala
    translit: Nubdhah min aqwāl al-fuḍalāʼ
  genres:
    - literature
  prominence: 2
  sources:
    - work: kahhala
      at: 13/180
      for:
        - name
        - author
  review:
    status: model-labelled
