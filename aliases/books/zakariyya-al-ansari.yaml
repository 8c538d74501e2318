- id: asna-al-matalib-al-ansari
  name:
    ar: أسنى المطالب في شرح روض الطالب
    en: Asna al-Matalib
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - أسنى المطالب
    popular-name:
      - شرح روض الطالب
  editions:
    - shamela: 11468
      canonical: true
      reason: The four-volume printing whose volume and page numbers are usually cited.
    - shamela: 30130
      publisher: العلمية
  relations:
    commentary-on:
      - rawd-al-talib
  review:
    status: model-labelled

- id: manhaj-al-tullab
  name:
    ar: منهج الطلاب
    en: Manhaj al-Tullab
  genres:
    - shafii-fiqh
  prominence: 3
  editions:
    - shamela: 12100
  relations:
    abridgement-of:
      - minhaj-al-talibin
  review:
    status: model-labelled

- id: fath-al-wahhab
  name:
    ar: فتح الوهاب بشرح منهج الطلاب
    en: Fath al-Wahhab
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - فتح الوهاب
    popular-name:
      - شرح المنهج
  editions:
    - shamela: 12036
  relations:
    commentary-on:
      - manhaj-al-tullab
  review:
    status: model-labelled

- id: al-ghurar-al-bahiyya
  name:
    ar: الغرر البهية في شرح البهجة الوردية
    en: al-Ghurar al-Bahiyya
  genres:
    - shafii-fiqh
  prominence: 2
  aliases:
    short-title:
      - الغرر البهية
  editions:
    - shamela: 21848
  relations:
    commentary-on:
      - al-bahja-al-wardiyya
  review:
    status: model-labelled

- id: ghayat-al-wusul
  name:
    ar: غاية الوصول في شرح لب الأصول
    en: Ghayat al-Wusul
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    short-title:
      - غاية الوصول
    popular-name:
      - شرح لب الأصول
  editions:
    - shamela: 9112
  review:
    status: model-labelled

- id: fath-al-baqi
  name:
    ar: فتح الباقي بشرح ألفية العراقي
    en: Fath al-Baqi
  genres:
    - hadith-sciences
  prominence: 2
  aliases:
    short-title:
      - فتح الباقي
  editions:
    - shamela: 35261
  relations:
    commentary-on:
      - alfiyyat-al-iraqi
  review:
    status: model-labelled

- id: minhat-al-bari
  name:
    ar: منحة الباري بشرح صحيح البخاري
    en: Minhat al-Bari
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    short-title:
      - منحة الباري
    popular-name:
      - تحفة الباري
  editions:
    - shamela: 18106
  relations:
    commentary-on:
      - sahih-al-bukhari
  review:
    status: model-labelled

- id: tuhfat-al-tullab-al-ansari
  name:
    ar: تحفة الطلاب بشرح تحرير تنقيح اللباب
    en: Tuhfat al-Tullab
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - تحفة الطلاب
  review:
    status: model-labelled
