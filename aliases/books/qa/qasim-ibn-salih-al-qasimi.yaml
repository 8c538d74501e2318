- id: taliq-latif-ala-akhir-hadith-fi-riyad-al-salihin
  name:
    ar: تعليق لطيف على آخر حديث في رياض الصالحين
    en: Ta'liq Latif ala Akhir Hadith fi Riyad al-Salihin
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 17741
      editor: محمد بن ناصر العجمي
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1420/1999
  ids:
    openiti: 1284QasimiDimashqi.TacliqLatif
  sources:
    - work: openiti
      at: 1284QasimiDimashqi.TacliqLatif
      for:
        - author
    - work: shamela
      at: "17741"
      for:
        - name
        - author
  review:
    status: model-labelled
