- id: fawaid-ibn-al-baghban
  name:
    ar: فوائد ابن الباغبان
    en: Fawa'id Ibn al-Baghban
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9592
      editor: محمد زياد تكلة
      publisher: مكتبة العبيكان
      place: الرياض
      year: 1421/2001
  sources:
    - work: shamela
      at: "9592"
      for:
        - name
        - author
  review:
    status: model-labelled
