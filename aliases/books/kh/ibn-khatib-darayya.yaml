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
        - author
    - work: idah
      at: 2/690
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rawnaq-al-muhaddith
  name:
    ar: رونق المحدث
    en: Rawnaq al-Muhaddith
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/179
      for:
        - name
        - author
    - work: idah
      at: 1/598
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarh-al-khasasa-fi-sharh-al-khulasa
  name:
    ar: طرح الخصاصة في شرح الخلاصة
    en: Tarh al-Khasasa fi Sharh al-Khulasa
  genres:
    - grammar
  prominence: 1
  relations:
    commentary-on:
      - alfiyyat-ibn-malik
  sources:
    - work: hadiyya
      at: 2/179
      for:
        - name
        - author
    - work: idah
      at: 2/83
      for:
        - name
        - author
  review:
    status: model-labelled
