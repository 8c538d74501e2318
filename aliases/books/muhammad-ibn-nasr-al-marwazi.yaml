- id: tazim-qadr-al-salat
  name:
    ar: تعظيم قدر الصلاة
    en: Ta'zim Qadr al-Salat
  genres:
    - hadith-collections
    - creed
  prominence: 3
  editions:
    - shamela: 13087
  review:
    status: model-labelled

- id: al-sunna-al-marwazi
  name:
    ar: السنة
    en: al-Sunna
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 13032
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
