- id: tazim-qadr-al-salat
  name:
    ar: تعظيم قدر الصلاة
    en: Ta'zim Qadr al-Salat
    translit: Taʻẓīm qadr al-ṣalāh
  genres:
    - hadith-collections
    - creed
  prominence: 3
  primary_hadith: true
  editions:
    - shamela: 13087
      editor: عبد الرحمن عبد الجبار الفريوائي
      publisher: مكتبة الدار
  ids:
    openiti: 0294IbnNasrMarwazi.TaczimQadrSalat
  review:
    status: model-labelled

- id: al-sunna-al-marwazi
  name:
    ar: السنة
    en: al-Sunna
  genres:
    - creed
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 13032
      editor: سالم أحمد السلفي
      publisher: مؤسسة الكتب الثقافية
  ids:
    openiti: 0294IbnNasrMarwazi.Sunna
  review:
    status: model-labelled

- id: ikhtilaf-al-fuqaha-al-marwazi
  name:
    ar: اختلاف الفقهاء
    en: Ikhtilaf al-Fuqaha
  genres:
    - general-fiqh
  prominence: 2
  aliases:
    popular-name:
      - اختلاف العلماء
  editions:
    - shamela: 2919
      publisher: أضواء السلف
  ids:
    openiti: 0294IbnNasrMarwazi.IkhtilafCulama
  review:
    status: model-labelled

- id: mukhtasar-qiyam-al-layl
  name:
    ar: مختصر قيام الليل وقيام رمضان وكتاب الوتر
    en: Mukhtasar Qiyam al-Layl
  genres:
    - hadith-collections
    - fiqh-topics
  prominence: 2
  aliases:
    short-title:
      - مختصر قيام الليل
      - قيام الليل
  editions:
    - shamela: 12872
  note: Survives in al-Maqrizi's abridgement.
  review:
    status: model-labelled
