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
      publisher: دار المدني المؤسسة السعودية
  ids:
    openiti: 0855IbnAhmadShamsDinDimashqi.MasailMuhimma
  review:
    status: model-labelled
