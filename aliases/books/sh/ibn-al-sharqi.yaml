- id: ahadith-min-al-musnad-al-sahih
  name:
    ar: أحاديث من المسند الصحيح
    en: Ahadith min al-Musnad al-Sahih
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26567
      editor: عامر حسن صبري
      publisher: دار البشائر الإسلامية
      year: 1427/2006
  ids:
    openiti: 0325IbnMuhammadNaysaburi.AhadithMinMusnad
  sources:
    - work: openiti
      at: 0325IbnMuhammadNaysaburi.AhadithMinMusnad
      for:
        - author
    - work: shamela
      at: "26567"
      for:
        - name
        - author
  review:
    status: model-labelled
