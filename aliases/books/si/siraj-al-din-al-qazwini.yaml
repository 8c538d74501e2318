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
  ids:
    openiti: 0750AbuHafsQazwini.Mashyakha
  review:
    status: model-labelled
