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
      place: بيروت
      year: 1992 CE
      volumes: 1
  ids:
    openiti: 1172IbnKhalifaMasakini.Fahrasa
  sources:
    - work: openiti
      at: 1172IbnKhalifaMasakini.Fahrasa
      for:
        - author
    - work: shamela
      at: "10732"
      for:
        - name
        - author
  review:
    status: model-labelled
