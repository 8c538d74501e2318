- id: taliq-latif-ala-akhir-hadith-fi-riyad-al-salihin
  name:
    ar: تعليق لطيف على آخر حديث في رياض الصالحين
    en: Ta'liq Latif ala Akhir Hadith fi Riyad al-Salihin
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 17741
  ids:
    openiti: 1284QasimiDimashqi.TacliqLatif
  review:
    status: model-labelled
