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
      place: القاهرة
      year: 1365/1946
  ids:
    openiti: 0386IbnHasnunMuqri.LughatFiQuran
  sources:
    - work: kahhala
      at: 6/45
      for:
        - name
        - author
    - work: zirikli
      at: ابن حسنون
      for:
        - name
        - author
  review:
    status: model-labelled
