- id: fahrasat-ali-ibn-khalifa-al-masakini
  name:
    ar: فهرسة علي بن خليفة المساكني
    en: Fahrasat Ali ibn Khalifa al-Masakini
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 10732
      editor: محمد محفوظ
      publisher: دار الغرب الإسلامي
  ids:
    openiti: 1172IbnKhalifaMasakini.Fahrasa
  review:
    status: model-labelled
