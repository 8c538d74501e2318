- id: musnad-ahmad
  name:
    ar: مسند أحمد
    en: Musnad Ahmad
  genres:
    - hadith-collections
  prominence: 5
  primary_hadith: true
  aliases:
    short-title:
      - المسند
    popular-name:
      - مسند الإمام أحمد
      - مسند أحمد بن حنبل
      - مسند ابن حنبل
  editions:
    - shamela: 25794
      editor: شعيب الأرنؤوط
      publisher: الرسالة
      canonical: true
      reason: The complete critical edition, whose hadith numbers are usually cited.
    - shamela: 98139
      editor: أحمد شاكر
      publisher: دار الحديث
  review:
    status: model-labelled

- id: al-zuhd-ahmad
  name:
    ar: الزهد
    en: al-Zuhd
  genres:
    - piety
    - hadith-collections
  prominence: 3
  aliases:
    english-gloss:
      - The Book of Renunciation
  editions:
    - shamela: 8494
  review:
    status: model-labelled

- id: fadail-al-sahaba-ahmad
  name:
    ar: فضائل الصحابة
    en: Fada'il al-Sahaba
  genres:
    - hadith-collections
  prominence: 3
  primary_hadith: true
  aliases:
    english-gloss:
      - Virtues of the Companions
  editions:
    - shamela: 13136
  review:
    status: model-labelled

- id: usul-al-sunna-ahmad
  name:
    ar: أصول السنة
    en: Usul al-Sunna
  genres:
    - creed
  prominence: 3
  aliases:
    english-title:
      - Foundations of the Sunnah
  editions:
    - shamela: 6418
  review:
    status: model-labelled

- id: al-radd-ala-al-jahmiyya-wa-al-zanadiqa
  name:
    ar: الرد على الجهمية والزنادقة
    en: al-Radd ala al-Jahmiyya wa al-Zanadiqa
  genres:
    - creed
    - sects
  prominence: 3
  aliases:
    short-title:
      - الرد على الجهمية
    popular-name:
      - الرد على الزنادقة والجهمية
  editions:
    - shamela: 7623
  review:
    status: model-labelled

- id: al-ilal-wa-marifat-al-rijal
  name:
    ar: العلل ومعرفة الرجال
    en: al-Ilal wa Ma'rifat al-Rijal
  genres:
    - hadith-defects
  prominence: 3
  aliases:
    short-title:
      - العلل
  editions:
    - shamela: 2331
      recension:
        ar: عبد الله بن أحمد
        en: Abd Allah ibn Ahmad
      canonical: true
      reason: His son's recension, the fullest and the one usually meant.
    - shamela: 6044
      recension:
        ar: المروذي
        en: al-Marrudhi
      editor: صبحي السامرائي
    - shamela: 10272
      recension:
        ar: المروذي
        en: al-Marrudhi
      editor: وصي الله عباس
      supplement: true
  review:
    status: model-labelled

- id: masail-ahmad-riwayat-abi-dawud
  name:
    ar: مسائل الإمام أحمد رواية أبي داود
    en: Masa'il al-Imam Ahmad Riwayat Abi Dawud
  genres:
    - hanbali-fiqh
  prominence: 2
  aliases:
    short-title:
      - مسائل الإمام أحمد
    popular-name:
      - مسائل أبي داود
  editions:
    - shamela: 21487
  review:
    status: model-labelled

- id: masail-ahmad-riwayat-abd-allah
  name:
    ar: مسائل الإمام أحمد رواية ابنه عبد الله
    en: Masa'il al-Imam Ahmad Riwayat Ibnihi Abd Allah
  genres:
    - hanbali-fiqh
  prominence: 2
  aliases:
    short-title:
      - مسائل الإمام أحمد
    popular-name:
      - مسائل عبد الله بن أحمد
  editions:
    - shamela: 6105
  review:
    status: model-labelled

- id: masail-ahmad-riwayat-salih
  name:
    ar: مسائل الإمام أحمد رواية ابنه صالح
    en: Masa'il al-Imam Ahmad Riwayat Ibnihi Salih
  genres:
    - hanbali-fiqh
  prominence: 2
  aliases:
    short-title:
      - مسائل الإمام أحمد
    popular-name:
      - مسائل صالح بن أحمد
  editions:
    - shamela: 6106
  review:
    status: model-labelled
