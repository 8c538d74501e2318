- id: nur-al-qabas
  name:
    ar: نور القبس
    en: Nur al-Qabas
  genres:
    - biography
  prominence: 2
  aliases:
    full-title:
      - نور القبس المختصر من المقتبس
  editions:
    - shamela: 678
  relations:
    abridgement-of:
      - al-muqtabas-fi-akhbar-al-nahwiyyin
  ids:
    openiti: 0673AbuMahasinYaghmuri.NurQabas
  sources:
    - work: openiti
      at: 0673AbuMahasinYaghmuri.NurQabas
      for:
        - author
    - work: shamela
      at: "678"
      for:
        - name
        - author
  review:
    status: model-labelled
