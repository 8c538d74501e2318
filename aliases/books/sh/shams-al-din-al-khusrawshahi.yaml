- id: tatimmat-al-ayat-al-bayyinat
  name:
    ar: تتمة الآيات البينات
    en: Tatimmat al-Ayat al-Bayyinat
    translit: Tatimmat al-Āyāt al-bayyināt
  genres:
    - logic
  prominence: 1
  sources:
    - work: kahhala
      at: 5/103
      for:
        - name
        - author
  review:
    status: model-labelled
