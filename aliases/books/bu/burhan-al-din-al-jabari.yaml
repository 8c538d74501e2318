- id: rusukh-al-ahbar-fi-mansukh-al-akhbar
  name:
    ar: رسوخ الأحبار في منسوخ الأخبار
    en: Rusukh al-Ahbar fi Mansukh al-Akhbar
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 14032
  ids:
    openiti: 0732IbnCumarBurhanDinJacbari.RusukhAhbar
  review:
    status: model-labelled

- id: rusum-al-tahdith
  name:
    ar: رسوم التحديث في علوم الحديث
    en: Rusum al-Tahdith
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 5992
      editor: إبراهيم بن شريف الميلي
      publisher: دار ابن حزم
  ids:
    openiti: 0732IbnCumarBurhanDinJacbari.RusumTahdith
  review:
    status: model-labelled

- id: rawdat-al-taraif-fi-rasm-al-mushaf
  name:
    ar: روضة الطرائف في رسم المصحف
    en: Rawdat al-Tara'if fi Rasm al-Mushaf
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 804
  review:
    status: model-labelled
