- id: al-farq-bayna-al-dad-wa-al-za-abu-bakr-al-mawsili
  name:
    ar: الفرق بين الضاد والظاء
    en: al-Farq bayna al-Dad wa-l-Za
  genres:
    - philology
  prominence: 1
  editions:
    - shamela: 14603
  ids:
    openiti: 0797AbuBakrMawsili.FarqBaynDadWaZad
  review:
    status: model-labelled
