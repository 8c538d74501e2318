- names:
    - النكت على ابن الصلاح
    - النكت على مقدمة ابن الصلاح
    - al-Nukat ala Ibn al-Salah
  type: book
  ask:
    - al-nukat-ala-ibn-al-salah-ibn-hajar
    - al-nukat-ala-ibn-al-salah-al-zarkashi
    - al-taqyid-wa-al-idah

- names:
    - نزهة الألباب فيما لا يوجد في كتاب
    - Nuzhat al-Albab fima la Yujadu fi Kitab
  type: book
  ask:
    - nuzhat-al-albab
    - nuzhat-al-albab-fima-la-yujadu-fi-kitab-li-al-tifashi

- names:
    - نزهة الخواطر
    - Nuzhat al-Khawatir
  type: book
  default: nuzhat-al-khawatir
  others:
    - nuzhat-al-khawatir-li-yuhanna-abkariyus
  reason: This book is much better known than the other of that title.

- names:
    - النقاية
    - al-Nuqaya
  type: book
  default: al-nuqaya-sadr-al-sharia
  others:
    - al-nuqaya-li-al-suyuti
  reason: This book is much better known than the other of that title.

- names:
    - نزهة القلوب
    - Nuzhat al-Qulub
  type: book
  ask:
    - gharib-al-quran-al-sijistani
    - nuzhat-al-qulub
