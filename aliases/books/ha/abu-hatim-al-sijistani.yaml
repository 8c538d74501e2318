- id: al-muammarun-wa-al-wasaya
  name:
    ar: المعمرون والوصايا
    en: al-Mu'ammarun wa-l-Wasaya
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 671
  ids:
    openiti: 0255AbuHatimSijistani.Mucammarun
  sources:
    - work: openiti
      at: 0255AbuHatimSijistani.Mucammarun
      for:
        - author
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
      publisher: مجلة المجمع العلمي العراقي
  ids:
    openiti: 0255AbuHatimSijistani.Farq
  sources:
    - work: ibn-al-nadim
      at: "64"
      for:
        - name
        - author
  review:
    status: model-labelled
