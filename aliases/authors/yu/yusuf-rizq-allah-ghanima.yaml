id: yusuf-rizq-allah-ghanima
name:
  ar: يوسف رزق الله غنيمة
  en: Yusuf Rizq Allah Ghanima
  translit: Yūsuf Rizq Allāh Ghanīmah
born: 1302
died: 1370
prominence: 1
fields:
  - historian
regions:
  - iraq
sources:
  - work: kahhala
    at: 13/300
    for:
      - name
      - born
      - died
review:
  status: model-labelled
