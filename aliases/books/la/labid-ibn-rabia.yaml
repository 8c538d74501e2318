- id: diwan-labid
  name:
    ar: ديوان لبيد بن ربيعة
    en: Diwan Labid ibn Rabi'a
    translit: Dīwān Labīd ibn Rabīʻah
  genres:
    - poetry
  prominence: 3
  aliases:
    short-title:
      - ديوان لبيد
  translations:
    - language: de
      title: Die Gedichte des Lebîd
  editions:
    - shamela: 35077
      publisher: دار المعرفة
      year: 1425/2004
  ids:
    openiti: 0041LabidIbnRabica.Diwan
  sources:
    - work: kahhala
      at: 8/152
      for:
        - author
  review:
    status: model-labelled

- id: muallaqat-labid
  name:
    ar: معلقة لبيد
    en: Mu'allaqat Labid
    translit: Muʻallaqat Labīd
  genres:
    - poetry
  prominence: 2
  ids:
    openiti: 0041LabidIbnRabica.Mucallaqa
  sources:
    - work: openiti
      at: 0041LabidIbnRabica.Mucallaqa
      for:
        - name
        - author
  review:
    status: model-labelled
