- id: wasaya-al-muluk
  name:
    ar: وصايا الملوك
    en: Wasaya al-Muluk
  attributed_to:
    - al-asmai
    - abu-al-tayyib-al-washsha
  attribution: disputed
  attribution_note: The work is also ascribed to al-Asma'i and to al-Washsha.
  genres:
    - literature
  prominence: 1
  aliases:
    full-title:
      - وصايا الملوك وأبناء الملوك من ولد قحطان بن هود
  editions:
    - shamela: 741
  ids:
    openiti: 0246DicbilKhuzaci.WasayaMuluk
  review:
    status: model-labelled
