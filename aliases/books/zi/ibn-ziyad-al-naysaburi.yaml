- id: al-ziyadat-ala-kitab-al-muzani
  name:
    ar: الزيادات على كتاب المزني
    en: al-Ziyadat ala Kitab al-Muzani
  genres:
    - hadith-collections
    - shafii-fiqh
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 12844
      editor: خالد بن هايف بن عريج المطيري
      publisher: مكتبة أضواء السلف
      place: الرياض
      year: 1426/2005
  ids:
    openiti: 0324IbnMuhammadNaysaburi.Ziyadat
  sources:
    - work: kahhala
      at: 6/119
      for:
        - author
      says:
        name: زيادات كتاب المزني
  review:
    status: model-labelled
