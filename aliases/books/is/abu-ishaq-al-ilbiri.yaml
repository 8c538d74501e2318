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
  ids:
    openiti: 0460AbuIshaqIlbiri.Diwan
  review:
    status: model-labelled
