- id: musnad-al-ruyani
  name:
    ar: مسند الروياني
    en: Musnad al-Ruyani
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 13161
  review:
    status: model-labelled
