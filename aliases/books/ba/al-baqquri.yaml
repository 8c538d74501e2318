- id: tartib-al-furuq-wa-ikhtisaruha
  name:
    ar: ترتيب الفروق واختصارها
    en: Tartib al-Furuq wa-Ikhtisaruha
  genres:
    - legal-maxims
  prominence: 1
  editions:
    - shamela: 20583
  relations:
    abridgement-of:
      - al-furuq-al-qarafi
  ids:
    openiti: 0708IbnIbrahimBaqquri.TartibFuruq
  review:
    status: model-labelled
