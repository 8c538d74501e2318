- id: al-jami-al-musnad-al-sahih-al-harith-ibn-ali-al-hasani
  name:
    ar: الجامع المسند الصحيح
    en: al-Jami al-Musnad al-Sahih
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 78
      publisher: مكتبة دار البيان
      place: دمشق
      year: 1438/2017
      volumes: 5
  review:
    status: model-labelled

- id: muntaqa-al-alfaz-bi-taqrib-ulum-al-hadith
  name:
    ar: منتقى الألفاظ بتقريب علوم الحديث للحفاظ
    en: Muntaqa al-Alfaz bi-Taqrib Ulum al-Hadith
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 108
      publisher: مكتبة دار البيان
      place: دمشق
      year: 1437/2016
  review:
    status: model-labelled
