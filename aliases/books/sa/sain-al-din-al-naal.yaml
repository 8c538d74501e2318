- id: mashyakhat-al-naal
  name:
    ar: مشيخة النعال
    en: Mashyakhat al-Na''al
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26432
  ids:
    openiti: 0659SainDinNaccal.Mashyakha
  review:
    status: model-labelled
