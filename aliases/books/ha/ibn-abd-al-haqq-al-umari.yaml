- id: durar-al-faraid-al-mustahsana
  name:
    ar: درر الفرائد المستحسنة في شرح منظومة ابن الشحنة
    en: Durar al-Fara'id al-Mustahsana
  genres:
    - rhetoric
  prominence: 1
  editions:
    - shamela: 147320
  ids:
    openiti: 1024IbnCabdHaqqCumari.DurarFaraid
  review:
    status: model-labelled
