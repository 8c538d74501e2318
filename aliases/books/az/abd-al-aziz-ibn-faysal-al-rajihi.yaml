- id: qam-al-dajajila
  name:
    ar: قمع الدجاجلة الطاعنين في معتقد أئمة الإسلام الحنابلة
    en: Qam al-Dajajila
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 30885
      publisher: مطابع الحميضي
      place: الرياض
      year: 1424
  review:
    status: model-labelled

- id: mujanabat-ahl-al-thubur
  name:
    ar: مجانبة أهل الثبور المصلين في المشاهد وعند القبور
    en: Mujanabat Ahl al-Thubur
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 21511
      publisher: مكتبة الرشد
      year: 1425/2004
  review:
    status: model-labelled
