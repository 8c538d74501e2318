- id: tadhkirat-al-katib
  name:
    ar: تذكرة الكاتب
    en: Tadhkirat al-Katib
    translit: Tadhkirat al-kātib
  genres:
    - philology
  prominence: 1
  ids:
    openiti: 1353AscadKhalilDaghir.TadhkiratKatib
  sources:
    - work: openiti
      at: 1353AscadKhalilDaghir.TadhkiratKatib
      for:
        - name
        - author
  review:
    status: model-labelled
