- id: tawjih-al-nazar
  name:
    ar: توجيه النظر إلى أصول الأثر
    en: Tawjih al-Nazar
  genres:
    - hadith-sciences
  prominence: 2
  aliases:
    short-title:
      - توجيه النظر
  editions:
    - shamela: 5981
      editor: عبد الفتاح أبو غدة
      publisher: مكتبة المطبوعات الإسلامية
  ids:
    openiti: 1338TahirJazairiDimashqi.TawjihNazar
  review:
    status: model-labelled

- id: al-jawahir-al-kalamiyya
  name:
    ar: الجواهر الكلامية في إيضاح العقيدة الإسلامية
    en: al-Jawahir al-Kalamiyya
    translit: al-Jawāhir al-kalāmīyah fī īḍāḥ al-ʻaqīdah al-Islāmīyah
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - الجواهر الكلامية
  review:
    status: model-labelled
