- id: diwan-al-ilbiri
  name:
    ar: ديوان أبي إسحاق الإلبيري
    en: Diwan Abi Ishaq al-Ilbiri
  genres:
    - poetry
  prominence: 2
  editions:
    - shamela: 6869
      editor: محمد رضوان الداية
      publisher: دار قتيبة
      place: دمشق
      year: 1401/1981
  ids:
    openiti: 0460AbuIshaqIlbiri.Diwan
  sources:
    - work: shamela
      at: "6869"
      for:
        - name
        - author
  review:
    status: model-labelled
