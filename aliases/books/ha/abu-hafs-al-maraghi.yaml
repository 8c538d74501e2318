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
      year: 1426/2005
  ids:
    openiti: 0778AbuHafsMaraghi.Mashyakha
  sources:
    - work: openiti
      at: 0778AbuHafsMaraghi.Mashyakha
      for:
        - author
    - work: shamela
      at: "27104"
      for:
        - author
  review:
    status: model-labelled
