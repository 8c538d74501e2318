- id: nafh-al-azhar
  name:
    ar: نفح الأزهار في منتخبات الأشعار
    en: Nafh al-Azhar
  genres:
    - poetry
  prominence: 1
  editions:
    - shamela: 28175
      editor: إبراهيم اليازجي
      publisher: المطبعة الأدبية
      place: بيروت
      year: 1886 CE
      volumes: 1
  ids:
    openiti: 1314ShakirBatluni.NafhAzhar
  review:
    status: model-labelled
