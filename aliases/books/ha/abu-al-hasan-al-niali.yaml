- id: juz-min-hadith-al-niali
  name:
    ar: جزء من حديث النعالي
    en: Juz min Hadith al-Ni'ali
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29746
  ids:
    openiti: 0413IbnTalhaNaccali.Juz
  sources:
    - work: shamela
      at: "29746"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fawaid-abi-abd-allah-al-niali
  name:
    ar: فوائد أبي عبد الله النعالي
    en: Fawa'id Abi Abd Allah al-Ni'ali
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30435
  ids:
    openiti: 0413IbnTalhaNaccali.Fawaid
  sources:
    - work: shamela
      at: "30435"
      for:
        - name
        - author
  review:
    status: model-labelled
