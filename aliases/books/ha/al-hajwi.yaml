- id: al-fikr-al-sami
  name:
    ar: الفكر السامي في تاريخ الفقه الإسلامي
    en: al-Fikr al-Sami
  genres:
    - general-fiqh
    - history
  prominence: 2
  aliases:
    short-title:
      - الفكر السامي
  editions:
    - shamela: 10013
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1416/1995
      volumes: 2
  ids:
    openiti: 1376MuhammadHajwiThacalibi.FikrSami
  sources:
    - work: kahhala
      at: 9/187
      for:
        - name
        - author
  review:
    status: model-labelled
