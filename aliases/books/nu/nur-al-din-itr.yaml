- id: manhaj-al-naqd-fi-ulum-al-hadith
  name:
    ar: منهج النقد في علوم الحديث
    en: Manhaj al-Naqd fi Ulum al-Hadith
    translit: Manhaj al-naqd fī ʻulūm al-ḥadīth
  genres:
    - hadith-sciences
  prominence: 3
  editions:
    - shamela: 6658
      publisher: دار الفكر
      place: دمشق
      year: 1401/1981
  review:
    status: model-labelled

- id: istidrak-al-ziyadat-ala-kitab-al-rihla
  name:
    ar: استدراك الزيادات على كتاب الرحلة
    en: Istidrak al-Ziyadat ala Kitab al-Rihla
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 1473
      publisher: محمد أمين دمج
      year: 1395/1975
  relations:
    continuation-of:
      - al-rihla-fi-talab-al-hadith
  review:
    status: model-labelled

- id: al-imam-al-bukhari-wa-fiqh-al-tarajim
  name:
    ar: الإمام البخاري وفقه التراجم في جامعه الصحيح
    en: al-Imam al-Bukhari wa-Fiqh al-Tarajim
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 36151
      publisher: مجلة الشريعة والدراسات الإسلامية
      place: الكويت
      year: 1406/1985
  relations:
    study-of:
      - sahih-al-bukhari
  review:
    status: model-labelled

- id: al-ittijahat-al-amma-li-al-ijtihad
  name:
    ar: الاتجاهات العامة للاجتهاد ومكانة الحديث الآحادي الصحيح فيها
    en: al-Ittijahat al-Amma li-l-Ijtihad
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 96230
      publisher: دار المكتبي
      place: دمشق
      year: 1420/2000
  review:
    status: model-labelled

- id: al-sunna-al-mutahhara-wa-al-tahaddiyat
  name:
    ar: السنة المطهرة والتحديات
    en: al-Sunna al-Mutahhara wa-l-Tahaddiyat
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 36617
      publisher: مجلة مركز بحوث السنة والسيرة
      year: 1408/1988
  review:
    status: model-labelled

- id: khabar-al-wahid-al-sahih
  name:
    ar: خبر الواحد الصحيح وأثره في العمل والعقيدة
    en: Khabar al-Wahid al-Sahih
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 96235
      publisher: مجلة التراث العربي
      place: دمشق
  review:
    status: model-labelled

- id: ulum-al-quran-al-karim
  name:
    ar: علوم القرآن الكريم
    en: Ulum al-Qur'an al-Karim
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 29910
      publisher: مطبعة الصباح
      place: دمشق
      year: 1414/1993
  review:
    status: model-labelled

- id: kayfiyyat-al-taamul-maa-al-fihris-al-amm
  name:
    ar: كيفية التعامل مع الفهرس العام لأسماء كتب السنة
    en: Kayfiyyat al-Ta'amul ma'a al-Fihris al-Amm
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 37636
  review:
    status: model-labelled
