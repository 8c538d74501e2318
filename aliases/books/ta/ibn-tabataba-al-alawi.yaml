- id: iyar-al-shir
  name:
    ar: عيار الشعر
    en: Iyar al-Shi'r
  genres:
    - rhetoric
  prominence: 2
  editions:
    - shamela: 6911
      editor: عبد العزيز بن ناصر المانع
      publisher: مكتبة الخانجي
  ids:
    openiti: 0322IbnTabataba.CiyarShicr
  review:
    status: model-labelled
