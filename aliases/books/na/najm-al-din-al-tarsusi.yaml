- id: tuhfat-al-turk
  name:
    ar: تحفة الترك فيما يجب أن يعمل في الملك
    en: Tuhfat al-Turk
  genres:
    - governance
  prominence: 2
  editions:
    - shamela: 1044
      editor: عبد الكريم محمد مطيع الحمداوي
  ids:
    openiti: 0758NajmDinTarsusi.TuhfatTurk
  sources:
    - work: kashf
      at: 1/364
      for:
        - author
    - work: hadiyya
      at: 1/16
      for:
        - name
        - author
  review:
    status: model-labelled
