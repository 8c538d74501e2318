- id: irshad-al-qasi-wa-al-dani
  name:
    ar: إرشاد القاصي والداني إلى تراجم شيوخ الطبراني
    en: Irshad al-Qasi wa-l-Dani
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - إرشاد القاصي والداني
  editions:
    - shamela: 29745
      editor: أبو الحسن مصطفى بن إسماعيل السليماني المأربي
      publisher: دار الكيان
      place: الرياض
  review:
    status: model-labelled

- id: irwa-al-zami-bi-tarajim-rijal-sunan-al-darimi
  name:
    ar: إرواء الظمي بتراجم رجال سنن الدارمي
    en: Irwa al-Zami bi-Tarajim Rijal Sunan al-Darimi
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 151202
      publisher: دار العاصمة
      place: الرياض
      year: 1436/2015
  review:
    status: model-labelled

- id: al-dalil-al-mughni-li-shuyukh-al-imam-abi-al-hasan-al-daraqutni
  name:
    ar: الدليل المغني لشيوخ الإمام أبي الحسن الدارقطني
    en: al-Dalil al-Mughni li-Shuyukh al-Imam Abi al-Hasan al-Daraqutni
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 7852
      publisher: دار الكيان
      year: 1428/2007
  review:
    status: model-labelled

- id: al-rawd-al-basim-fi-tarajim-shuyukh-al-hakim
  name:
    ar: الروض الباسم في تراجم شيوخ الحاكم
    en: al-Rawd al-Basim fi Tarajim Shuyukh al-Hakim
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 14463
      editor: أبو الحسن مصطفى بن إسماعيل السليماني
      publisher: دار العاصمة
      place: الرياض
      year: 1432/2011
      volumes: 2
  review:
    status: model-labelled

- id: al-salsabil-al-naqi-fi-tarajim-shuyukh-al-bayhaqi
  name:
    ar: السلسبيل النقي في تراجم شيوخ البيهقي
    en: al-Salsabil al-Naqi fi Tarajim Shuyukh al-Bayhaqi
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 123667
      publisher: دار العاصمة
      year: 1432/2011
  review:
    status: model-labelled

- id: al-masalik-al-qawima-bi-tarajim-rijal-ibn-khuzayma
  name:
    ar: المسالك القويمة بتراجم رجال ابن خزيمة في الصحيح والتوحيد والفوائد
    en: al-Masalik al-Qawima bi-Tarajim Rijal Ibn Khuzayma
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 151171
      publisher: دار العاصمة
      year: 1436/2015
      volumes: 2
  review:
    status: model-labelled

- id: bulugh-al-amani-bi-tarajim-shuyukh-abi-al-shaykh
  name:
    ar: بلوغ الأماني بتراجم شيوخ أبي الشيخ الأصبهاني
    en: Bulugh al-Amani bi-Tarajim Shuyukh Abi al-Shaykh
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 1081
      editor: أبو الحسن السليماني
      publisher: دار العاصمة
      year: 1433/2012
      volumes: 2
  review:
    status: model-labelled

- id: taysir-al-wadud-bi-tarajim-rijal-muntaqa-ibn-al-jarud
  name:
    ar: تيسير الودود بتراجم رجال منتقى ابن الجارود
    en: Taysir al-Wadud bi-Tarajim Rijal Muntaqa Ibn al-Jarud
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 1209
      publisher: دار العاصمة
      place: الرياض
      year: 1436/2015
  review:
    status: model-labelled
