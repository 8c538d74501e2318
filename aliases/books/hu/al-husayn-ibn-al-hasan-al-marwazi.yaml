- id: al-birr-wa-al-sila-al-husayn-ibn-al-hasan-al-marwazi
  name:
    ar: البر والصلة
    en: al-Birr wa-l-Sila
  genres:
    - hadith-collections
    - piety
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13007
      editor: محمد سعيد بخاري
      publisher: دار الوطن
      place: الرياض
      year: 1419
  ids:
    openiti: 0246HusaynMarwazi.BirrWaSila
  sources:
    - work: openiti
      at: 0246HusaynMarwazi.BirrWaSila
      for:
        - author
    - work: shamela
      at: "13007"
      for:
        - name
        - author
  review:
    status: model-labelled
