- id: al-salat-al-fadl-ibn-dukayn
  name:
    ar: الصلاة
    en: al-Salat
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9644
      editor: صلاح بن عايض الشلاحي
      publisher: مكتبة الغرباء الأثرية
  ids:
    openiti: 0219AbuNucaymIbnDukayn.Salat
  review:
    status: model-labelled
