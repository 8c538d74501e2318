- id: al-farq-bayna-al-dad-wa-al-za-abu-bakr-al-mawsili
  name:
    ar: الفرق بين الضاد والظاء
    en: al-Farq bayna al-Dad wa-l-Za
  genres:
    - philology
  prominence: 1
  editions:
    - shamela: 14603
      editor: حاتم صالح الضامن
      publisher: دار البشائر
      place: دمشق
      year: 1424/2003
  ids:
    openiti: 0797AbuBakrMawsili.FarqBaynDadWaZad
  sources:
    - work: shamela
      at: "14603"
      for:
        - name
        - author
  review:
    status: model-labelled
