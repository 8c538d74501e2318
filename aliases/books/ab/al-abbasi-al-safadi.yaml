- id: nuzhat-al-malik-wa-al-mamluk
  name:
    ar: نزهة المالك والمملوك في مختصر سيرة من ولي مصر من الملوك
    en: Nuzhat al-Malik wa-l-Mamluk
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 16364
      editor: عمر عبد السلام تدمري
      publisher: المكتبة العصرية
      place: بيروت
      year: 1424/2003
  sources:
    - work: kahhala
      at: 3/240
      for:
        - name
        - author
  review:
    status: model-labelled
