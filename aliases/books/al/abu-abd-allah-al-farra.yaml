- id: fawaid-abi-abd-allah-al-farra
  name:
    ar: فوائد أبي عبد الله الفراء
    en: Fawa'id Abi Abd Allah al-Farra
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29767
  ids:
    openiti: 0431IbnFadlMisri.Fawaid
  sources:
    - work: shamela
      at: "29767"
      for:
        - name
        - author
  review:
    status: model-labelled
