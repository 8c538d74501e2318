- id: mashyakhat-al-qazwini
  name:
    ar: مشيخة القزويني
    en: Mashyakhat al-Qazwini
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 26802
      editor: عامر حسن صبري
      publisher: دار البشائر الإسلامية
      year: 1426/2005
  ids:
    openiti: 0750AbuHafsQazwini.Mashyakha
  sources:
    - work: kashf
      at: 2/1697
      for:
        - author
  review:
    status: model-labelled
