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
  sources:
    - work: idah
      at: 2/471
      for:
        - name
        - author
    - work: hadiyya
      at: 1/326
      for:
        - name
        - author
    - work: zirikli
      at: المحلي
      for:
        - name
        - author
  review:
    status: model-labelled
