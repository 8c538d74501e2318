- id: tuhfat-al-amin
  name:
    ar: تحفة الأمين فيمن يقبل قوله بلا يمين
    en: Tuhfat al-Amin
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 10049
      editor: عبد الله بن معتق السهلي
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1423/2003
  ids:
    openiti: 0868IbnCumarBulqini.TuhfatAmin
  sources:
    - work: kashf
      at: 1/363
      for:
        - name
        - author
    - work: hadiyya
      at: 1/422
      for:
        - name
        - author
  review:
    status: model-labelled
