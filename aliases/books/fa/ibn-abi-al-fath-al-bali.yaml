- id: al-mutli-ala-alfaz-al-muqni
  name:
    ar: المطلع على ألفاظ المقنع
    en: al-Mutli ala Alfaz al-Muqni
  genres:
    - dictionaries
    - hanbali-fiqh
  prominence: 2
  aliases:
    popular-name:
      - المطلع على أبواب المقنع
  editions:
    - shamela: 11809
      publisher: مكتبة السوادي
  relations:
    commentary-on:
      - al-muqni-ibn-qudama
  ids:
    openiti: 0709IbnAbiFathShamsDinBacli.MatlacCalaAbwabMuqnic
  review:
    status: model-labelled
