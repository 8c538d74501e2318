- id: barnamaj-al-mujari
  name:
    ar: برنامج المجاري
    en: Barnamaj al-Mujari
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 10735
      editor: محمد أبو الأجفان
      publisher: دار الغرب الإسلامي
      place: بيروت
      volumes: 1
  ids:
    openiti: 0862IbnMuhammadMujari.Barnamaj
  sources:
    - work: openiti
      at: 0862IbnMuhammadMujari.Barnamaj
      for:
        - author
    - work: shamela
      at: "10735"
      for:
        - name
        - author
  review:
    status: model-labelled
