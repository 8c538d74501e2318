- id: al-furuq-ibn-sunayna-al-samarri
  name:
    ar: الفروق
    en: al-Furuq
  genres:
    - legal-maxims
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 18562
      editor: محمد بن إبراهيم بن محمد اليحيى
      publisher: دار الصميعي
      place: الرياض
      year: 1418/1997
  ids:
    openiti: 0616IbnSunaynaSamarri.Furuq
  sources:
    - work: kahhala
      at: 10/209
      for:
        - name
        - author
  review:
    status: model-labelled
