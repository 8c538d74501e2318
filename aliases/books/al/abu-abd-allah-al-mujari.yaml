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
  ids:
    openiti: 0862IbnMuhammadMujari.Barnamaj
  review:
    status: model-labelled
