- id: al-tafsir-wa-al-tawil-fi-al-quran
  name:
    ar: التفسير والتأويل في القرآن
    en: al-Tafsir wa-l-Ta'wil fi al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 18122
      publisher: دار النفائس
      year: 1416/1996
  review:
    status: model-labelled

- id: al-quran-wa-naqd-matain-al-ruhban
  name:
    ar: القرآن ونقض مطاعن الرهبان
    en: al-Qur'an wa-Naqd Mata'in al-Ruhban
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 1431
      publisher: دار القلم
      place: دمشق
      volumes: 1
  review:
    status: model-labelled

- id: taswibat-fi-fahm-bad-al-ayat
  name:
    ar: تصويبات في فهم بعض الآيات
    en: Taswibat fi Fahm Ba'd al-Ayat
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 5377
      publisher: دار القلم
      place: دمشق
      year: 1407/1987
  review:
    status: model-labelled

- id: mafatih-li-al-taamul-maa-al-quran
  name:
    ar: مفاتيح للتعامل مع القرآن
    en: Mafatih li-l-Ta'amul ma'a al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 38071
      publisher: دار القلم
      place: دمشق
      year: 1424/2003
  review:
    status: model-labelled
