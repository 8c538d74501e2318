- id: al-masail-al-muhimma
  name:
    ar: المسائل المهمة فيما يحتاج إليه العاقد عند الخطوب المدلهمة
    en: al-Masa'il al-Muhimma
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 8550
      editor: عبد الكريم بن صنيتان العمري
      publisher: مطبعة المدني
      place: القاهرة
      year: 1411/1990
  ids:
    openiti: 0855IbnAhmadShamsDinDimashqi.MasailMuhimma
  sources:
    - work: kahhala
      at: 8/264
      for:
        - author
  review:
    status: model-labelled
