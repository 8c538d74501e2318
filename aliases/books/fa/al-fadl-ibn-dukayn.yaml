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
      place: المدينة المنورة
      year: 1417/1996
  ids:
    openiti: 0219AbuNucaymIbnDukayn.Salat
  sources:
    - work: shamela
      at: "9644"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-masail-fi-al-fiqh-al-fadl-ibn-dukayn
  name:
    ar: المسائل في الفقه للفضل بن دكين
    en: al-Masa'il fi al-Fiqh li-l-Fadl ibn Dukayn
  genres:
    - fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 8/67
      for:
        - name
        - author
    - work: hadiyya
      at: 1/818
      for:
        - name
        - author
  review:
    status: model-labelled
