- id: al-lughat-fi-al-quran-ibn-hasnun
  name:
    ar: اللغات في القرآن
    en: al-Lughat fi al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 9598
      editor: صلاح الدين المنجد
      publisher: مطبعة الرسالة
  ids:
    openiti: 0386IbnHasnunMuqri.LughatFiQuran
  review:
    status: model-labelled
