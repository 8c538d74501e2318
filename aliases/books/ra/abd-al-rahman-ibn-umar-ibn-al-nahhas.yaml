- id: ruyat-allah-abd-al-rahman-ibn-umar-ibn-al-nahhas
  name:
    ar: رؤية الله
    en: Ru'yat Allah
  genres:
    - creed
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 8232
      editor: محفوظ عبد الرحمن بن زين الله السلفي
      publisher: الدار العلمية
      place: دلهي
      year: 1407/1987
  ids:
    openiti: 0416IbnNahhasMisri.RuyatAllah
  sources:
    - work: shamela
      at: "8232"
      for:
        - name
        - author
  review:
    status: model-labelled
