- id: kifayat-al-athar
  name:
    ar: كفاية الأثر في النص على الأئمة الاثني عشر
    en: Kifayat al-Athar fi al-Nass ala al-A'imma al-Ithnay Ashar
    translit: Kifāyat al-athar fī al-naṣṣ ʻalá al-aʼimmah al-ithnay ʻashar
  genres:
    - hadith-collections
  prominence: 1
  aliases:
    short-title:
      - كفاية الأثر
  sources:
    - work: openiti
      at: 0400IbnMuhammadKhazzaz.KifayatAthar
      for:
        - name
        - author
  review:
    status: model-labelled
