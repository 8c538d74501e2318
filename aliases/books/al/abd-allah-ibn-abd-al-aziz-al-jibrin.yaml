- id: sharh-tashil-al-aqida-al-islamiyya
  name:
    ar: شرح تسهيل العقيدة الإسلامية
    en: Sharh Tashil al-Aqida al-Islamiyya
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 11094
      publisher: دار الصميعي
      year: 1424/2004
  relations:
    commentary-on:
      - matn-tashil-al-aqida-al-islamiyya
  review:
    status: model-labelled

- id: salat-al-tawba
  name:
    ar: صلاة التوبة والأحكام المتعلقة بها في الفقه الإسلامي
    en: Salat al-Tawba
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 4144
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1996-1997 CE
  review:
    status: model-labelled

- id: matn-tashil-al-aqida-al-islamiyya
  name:
    ar: متن تسهيل العقيدة الإسلامية
    en: Matn Tashil al-Aqida al-Islamiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 145
      publisher: دار مدار الوطن
      year: 1438/2017
  review:
    status: model-labelled

- id: mukhtasar-sharh-tashil-al-aqida-al-islamiyya
  name:
    ar: مختصر شرح تسهيل العقيدة الإسلامية
    en: Mukhtasar Sharh Tashil al-Aqida al-Islamiyya
  role: abridger
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 149
      publisher: دار مدار الوطن
      year: 1438/2017
      canonical: true
      reason: The sixth edition, the later of the two.
    - shamela: 11384
      publisher: مكتبة الرشد
      year: 1424
  relations:
    abridgement-of:
      - sharh-tashil-al-aqida-al-islamiyya
  review:
    status: model-labelled
