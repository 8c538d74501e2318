- id: durar-al-faraid-al-mustahsana
  name:
    ar: درر الفرائد المستحسنة في شرح منظومة ابن الشحنة
    en: Durar al-Fara'id al-Mustahsana
  genres:
    - rhetoric
  prominence: 1
  editions:
    - shamela: 147320
      editor: سليمان حسين العميرات
      publisher: دار ابن حزم
      place: بيروت
      year: 1439/2018
  ids:
    openiti: 1024IbnCabdHaqqCumari.DurarFaraid
  sources:
    - work: openiti
      at: 1024IbnCabdHaqqCumari.DurarFaraid
      for:
        - author
    - work: shamela
      at: "147320"
      for:
        - name
        - author
  review:
    status: model-labelled
