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
      publisher: الجامعة الإسلامية بالمدينة المنورة
  ids:
    openiti: 0868IbnCumarBulqini.TuhfatAmin
  review:
    status: model-labelled
