- id: mashyakhat-ibn-tahman
  name:
    ar: مشيخة ابن طهمان
    en: Mashyakhat Ibn Tahman
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 24831
      editor: محمد طاهر مالك
      publisher: مجمع اللغة العربية
      place: دمشق
      year: 1403/1983
  ids:
    openiti: 0168IbnTahman.Mashyakha
  sources:
    - work: openiti
      at: 0168IbnTahman.Mashyakha
      for:
        - author
    - work: shamela
      at: "24831"
      for:
        - name
        - author
  review:
    status: model-labelled
