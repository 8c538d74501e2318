- id: safat-al-mulah
  name:
    ar: سفط الملح وزوح الترح
    en: Safat al-Mulah
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 5355
  ids:
    openiti: 0564IbnNasrIbnDajajiHanbali.SafatMulah
  sources:
    - work: idah
      at: 2/17
      for:
        - author
    - work: kahhala
      at: 4/216
      for:
        - author
  review:
    status: model-labelled
