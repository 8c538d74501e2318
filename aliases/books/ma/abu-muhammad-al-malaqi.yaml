- id: al-durr-al-nathir-wa-al-adhb-al-namir
  name:
    ar: الدر النثير والعذب النمير
    en: al-Durr al-Nathir wa-l-Adhb al-Namir
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 16999
  relations:
    commentary-on:
      - al-taysir-fi-al-qiraat
  ids:
    openiti: 0705AbuMuhammadMalaqi.DurrNathir
  review:
    status: model-labelled
