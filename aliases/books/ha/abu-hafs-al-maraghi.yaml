- id: mashyakhat-abi-hafs-al-maraghi
  name:
    ar: مشيخة أبي حفص المراغي
    en: Mashyakhat Abi Hafs al-Maraghi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 27104
      editor: عامر حسن صبري
      publisher: دار البشائر الإسلامية
  ids:
    openiti: 0778AbuHafsMaraghi.Mashyakha
  review:
    status: model-labelled
