- id: tawthiq-al-sunna-fi-al-qarn-al-thani-al-hijri
  name:
    ar: توثيق السنة في القرن الثاني الهجري أسسه واتجاهاته
    en: Tawthiq al-Sunna fi al-Qarn al-Thani al-Hijri
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 22872
      publisher: مكتبة الخانجي
  review:
    status: model-labelled

- id: kitabat-al-sunna-fi-ahd-al-nabi-wa-al-sahaba
  name:
    ar: كتابة السنة في عهد النبي والصحابة وأثرها في حفظ السنة النبوية
    en: Kitabat al-Sunna fi Ahd al-Nabi wa-l-Sahaba
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 11349
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
      volumes: 1
  review:
    status: model-labelled
