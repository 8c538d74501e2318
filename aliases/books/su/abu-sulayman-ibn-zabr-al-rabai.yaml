- id: akhbar-ibn-abi-dhib
  name:
    ar: أخبار ابن أبي ذئب
    en: Akhbar Ibn Abi Dhi'b
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 26343
      publisher: مؤسسة الريان
  review:
    status: model-labelled

- id: tarikh-mawlid-al-ulama-wa-wafayatihim
  name:
    ar: تاريخ مولد العلماء ووفياتهم
    en: Tarikh Mawlid al-Ulama wa-Wafayatihim
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 5791
      editor: عبد الله أحمد سليمان الحمد
      publisher: دار العاصمة
  ids:
    openiti: 0379IbnZabrRabci.TarikhMawlidCulama
  review:
    status: model-labelled

- id: wasaya-al-ulama-inda-hudur-al-mawt
  name:
    ar: وصايا العلماء عند حضور الموت
    en: Wasaya al-Ulama inda Hudur al-Mawt
  genres:
    - piety
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13186
      publisher: دار ابن كثير
  ids:
    openiti: 0379IbnZabrRabci.WasayaCulama
  review:
    status: model-labelled
