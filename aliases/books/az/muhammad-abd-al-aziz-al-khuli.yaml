- id: al-adab-al-nabawi
  name:
    ar: الأدب النبوي
    en: al-Adab al-Nabawi
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 9763
      publisher: دار المعرفة
      place: بيروت
      year: 1423
  ids:
    openiti: 1349MuhammadCabdCazizKhawli.AdabNabawi
  sources:
    - work: kahhala
      at: 10/175
      for:
        - name
        - author
    - work: zirikli
      at: محمد عبد العزيز الخولي
      for:
        - name
        - author
  review:
    status: model-labelled
