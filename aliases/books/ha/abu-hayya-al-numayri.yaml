- id: shir-abi-hayya-al-numayri
  name:
    ar: شعر أبي حية النميري
    en: Shi'r Abi Hayya al-Numayri
  genres:
    - poetry
  prominence: 1
  editions:
    - shamela: 148540
  ids:
    openiti: 0183AbuHayyaNumayri.Shicr
  review:
    status: model-labelled
