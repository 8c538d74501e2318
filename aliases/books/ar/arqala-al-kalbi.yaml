- id: diwan-arqala-al-kalbi
  name:
    ar: ديوان عرقلة الكلبي
    en: Diwan Arqala al-Kalbi
    translit: Dīwān ʻArqalah al-Kalbī
  genres:
    - poetry
  prominence: 1
  ids:
    openiti: 0567CarqalaKalbi.Diwan
  sources:
    - work: openiti
      at: 0567CarqalaKalbi.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled
