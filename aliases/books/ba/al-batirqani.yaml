- id: majlis-min-amali-al-batirqani
  name:
    ar: مجلس من أمالي الباطرقاني
    en: Majlis min Amali al-Batirqani
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 21664
  ids:
    openiti: 0460IbnFadlIsbahani.Amali
  sources:
    - work: shamela
      at: "21664"
      for:
        - name
        - author
  review:
    status: model-labelled
