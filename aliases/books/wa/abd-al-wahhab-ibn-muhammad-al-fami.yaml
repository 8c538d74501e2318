- id: tarikh-al-fuqaha-li-al-fami
  name:
    ar: تاريخ الفقهاء للفامي
    en: Tarikh al-Fuqaha li-l-Fami
    translit: Tārīkh al-fuqahāʼ lil-Fāmī
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/637
      for:
        - name
        - author
    - work: kahhala
      at: 6/229
      for:
        - name
        - author
  review:
    status: model-labelled
