- id: mashariq-al-anwar-al-saghani
  name:
    ar: مشارق الأنوار النبوية
    en: Mashariq al-Anwar al-Nabawiyya
  genres:
    - hadith-collections
  prominence: 3
  aliases:
    short-title:
      - مشارق الأنوار
    full-title:
      - مشارق الأنوار النبوية من صحاح الأخبار المصطفوية
  editions:
    - shamela: 30101
  review:
    status: model-labelled

- id: al-ubab-al-zakhir
  name:
    ar: العباب الزاخر
    en: al-Ubab al-Zakhir
  genres:
    - dictionaries
  prominence: 2
  aliases:
    full-title:
      - العباب الزاخر واللباب الفاخر
  editions:
    - shamela: 761
  review:
    status: model-labelled

- id: al-takmila-wa-al-dhayl-wa-al-sila
  name:
    ar: التكملة والذيل والصلة
    en: al-Takmila wa al-Dhayl wa al-Sila
  genres:
    - dictionaries
  prominence: 2
  editions:
    - shamela: 18254
  relations:
    continuation-of:
      - al-sihah
  review:
    status: model-labelled
