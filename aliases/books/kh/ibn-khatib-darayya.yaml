- id: tahsil-al-adawat-bi-tafsil-al-wafayat
  name:
    ar: تحصيل الأدوات بتفصيل الوفيات
    en: Tahsil al-Adawat bi-Tafsil al-Wafayat
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 8/266
      for:
        - name
        - author
    - work: hadiyya
      at: 2/179
      for:
        - name
        - author
    - work: idah
      at: 1/235
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nihayat-al-umniyyat
  name:
    ar: نهاية الأمنيات في الكلام على حديث إنما الأعمال بالنيات
    en: Nihayat al-Umniyyat fi al-Kalam ala Hadith Innama al-A'mal bi-l-Niyyat
  genres:
    - hadith-commentary
  prominence: 1
  sources:
    - work: kahhala
      at: 8/266
      for:
        - name
        - author
    - work: hadiyya
      at: 2/179
      for:
        - name
        - author
    - work: idah
      at: 2/690
      for:
        - name
        - author
  review:
    status: model-labelled
