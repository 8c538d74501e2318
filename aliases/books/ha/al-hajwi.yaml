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
  ids:
    openiti: 1376MuhammadHajwiThacalibi.FikrSami
  review:
    status: model-labelled
