- id: ahsan-al-tahdith-fi-riwayat-al-hadith
  name:
    ar: أحسن التحديث في رواية الحديث
    en: Ahsan al-Tahdith fi Riwayat al-Hadith
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 8/86
      for:
        - name
        - author
    - work: hadiyya
      at: 1/824
      for:
        - name
        - author
  review:
    status: model-labelled
