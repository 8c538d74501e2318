- id: al-muammarun-wa-al-wasaya
  name:
    ar: المعمرون والوصايا
    en: al-Mu'ammarun wa al-Wasaya
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 671
  ids:
    openiti: 0255AbuHatimSijistani.Mucammarun
  review:
    status: model-labelled

- id: al-farq-abu-hatim-al-sijistani
  name:
    ar: الفرق
    en: al-Farq
  genres:
    - dictionaries
  prominence: 1
  editions:
    - shamela: 7056
      editor: حاتم صالح الضامن
  ids:
    openiti: 0255AbuHatimSijistani.Farq
  review:
    status: model-labelled
