- id: al-muqaddima-al-jazariyya
  name:
    ar: المقدمة الجزرية
    en: al-Muqaddima al-Jazariyya
  genres:
    - recitation
  prominence: 4
  aliases:
    short-title:
      - الجزرية
    full-title:
      - المقدمة فيما يجب على قارئ القرآن أن يعلمه
    popular-name:
      - متن الجزرية
  editions:
    - shamela: 581
      editor: القاسم
      canonical: true
      reason: The fuller of the two rows.
    - shamela: 12093
      publisher: المغني
  review:
    status: model-labelled

- id: al-nashr-fi-al-qiraat-al-ashr
  name:
    ar: النشر في القراءات العشر
    en: al-Nashr fi al-Qira'at al-Ashr
  genres:
    - recitation
  prominence: 4
  aliases:
    short-title:
      - النشر
  editions:
    - shamela: 22642
  review:
    status: model-labelled

- id: tayyibat-al-nashr
  name:
    ar: طيبة النشر في القراءات العشر
    en: Tayyibat al-Nashr
  genres:
    - recitation
  prominence: 3
  aliases:
    short-title:
      - طيبة النشر
      - الطيبة
  editions:
    - shamela: 7795
  relations:
    versification-of:
      - al-nashr-fi-al-qiraat-al-ashr
  review:
    status: model-labelled

- id: al-durra-al-mudiyya-ibn-al-jazari
  name:
    ar: الدرة المضية في القراءات الثلاث المتممة للعشر
    en: al-Durra al-Mudiyya
  genres:
    - recitation
  prominence: 3
  aliases:
    short-title:
      - الدرة المضية
      - الدرة
  editions:
    - shamela: 7749
  review:
    status: model-labelled

- id: ghayat-al-nihaya
  name:
    ar: غاية النهاية في طبقات القراء
    en: Ghayat al-Nihaya
  genres:
    - biography
    - recitation
  prominence: 3
  aliases:
    short-title:
      - غاية النهاية
      - طبقات القراء
  editions:
    - shamela: 12040
      publisher: الخانجي
      canonical: true
      reason: Bergstrasser's edition, which is the one usually cited.
    - shamela: 30040
      publisher: الصحابة
  review:
    status: model-labelled

- id: al-tamhid-fi-ilm-al-tajwid
  name:
    ar: التمهيد في علم التجويد
    en: al-Tamhid fi Ilm al-Tajwid
  genres:
    - recitation
  prominence: 2
  editions:
    - shamela: 8194
  review:
    status: model-labelled

- id: al-hisn-al-hasin
  name:
    ar: الحصن الحصين
    en: al-Hisn al-Hasin
  genres:
    - piety
  prominence: 3
  aliases:
    full-title:
      - الحصن الحصين من كلام سيد المرسلين
  review:
    status: model-labelled
