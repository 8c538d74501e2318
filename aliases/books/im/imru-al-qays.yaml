- id: diwan-imri-al-qays
  name:
    ar: ديوان امرئ القيس
    en: Diwan Imri al-Qays
    translit: Dīwān Imriʼ al-Qays
  genres:
    - poetry
  prominence: 4
  aliases:
    popular-name:
      - ديوان امرؤ القيس
  translations:
    - language: fr
      title: Le Diwan d'Amro'lkaïs
    - language: de
      title: Amrilkais, der Dichter und König
  editions:
    - shamela: 27112
      editor: المصطاوي
    - editor: محمد أبو الفضل إبراهيم
      publisher: دار المعارف
      place: القاهرة
      year: 1958 CE
      volumes: 1
  sources:
    - work: shamela
      at: "27112"
      for:
        - name
        - author
  review:
    status: model-labelled
