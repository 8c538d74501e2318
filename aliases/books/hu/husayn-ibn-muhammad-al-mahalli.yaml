- id: mazid-al-nima
  name:
    ar: مزيد النعمة لجمع أقوال الأئمة
    en: Mazid al-Ni'ma
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 11577
      editor: عبد الكريم بن صنيتان العمري
  ids:
    openiti: 1170IbnMuhammadMahalliMisri.MazidNicma
  review:
    status: model-labelled
