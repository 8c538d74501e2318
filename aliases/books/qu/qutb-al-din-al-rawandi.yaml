- id: fiqh-al-quran
  name:
    ar: فقه القرآن
    en: Fiqh al-Quran
  genres:
    - jafari-fiqh
    - tafsir
  prominence: 2
  review:
    status: model-labelled

- id: al-kharaij-wa-al-jaraih
  name:
    ar: الخرائج والجرائح
    en: al-Khara'ij wa-al-Jara'ih
  genres:
    - hadith-collections
  prominence: 2
  review:
    status: model-labelled
