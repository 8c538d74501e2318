- names:
    - النكت على ابن الصلاح
    - النكت على مقدمة ابن الصلاح
    - al-Nukat ala Ibn al-Salah
  type: book
  ask:
    - al-nukat-ala-ibn-al-salah-ibn-hajar
    - al-nukat-ala-ibn-al-salah-al-zarkashi
    - al-taqyid-wa-al-idah
