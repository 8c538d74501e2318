- id: ahadith-abi-al-hasan-al-jawbari
  name:
    ar: أحاديث أبي الحسن الجوبري
    en: Ahadith Abi al-Hasan al-Jawbari
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29814
  ids:
    openiti: 0425IbnYasirJawbari.Ahadith
  sources:
    - work: shamela
      at: "29814"
      for:
        - name
        - author
  review:
    status: model-labelled
