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
  ids:
    openiti: 0168IbnTahman.Mashyakha
  review:
    status: model-labelled
