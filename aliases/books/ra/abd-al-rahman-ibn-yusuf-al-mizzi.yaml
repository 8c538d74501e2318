- id: al-ahadith-al-sihah-al-gharaib
  name:
    ar: الأحاديث الصحاح الغرائب
    en: al-Ahadith al-Sihah al-Ghara'ib
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 9709
      editor: إبراهيم بن علي بن محمد آل كليب
      publisher: مكتبة العبيكان
      year: 1421/2001
  ids:
    openiti: 0749IbnHafizMizzi.AhadithSihah
  sources:
    - work: shamela
      at: "9709"
      for:
        - name
        - author
  review:
    status: model-labelled
