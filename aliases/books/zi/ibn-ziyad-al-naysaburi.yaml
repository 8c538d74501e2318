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
      publisher: دار أضواء السلف
  ids:
    openiti: 0324IbnMuhammadNaysaburi.Ziyadat
  review:
    status: model-labelled
