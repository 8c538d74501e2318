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
  review:
    status: model-labelled
