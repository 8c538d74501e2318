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

- id: asrar-al-hukama
  name:
    ar: أسرار الحكماء
    en: Asrar al-Hukama
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 13/180
      for:
        - name
        - author
  review:
    status: model-labelled
