- id: al-sahih-al-musnad-mimma-laysa-fi-al-sahihayn
  name:
    ar: الصحيح المسند مما ليس في الصحيحين
    en: al-Sahih al-Musnad mimma Laysa fi al-Sahihayn
    translit: al-Ṣaḥīḥ al-musnad mimmā laysa fī al-Ṣaḥīḥayn
  genres:
    - hadith-collections
  prominence: 3
  editions:
    - shamela: 133366
      publisher: دار الآثار
      place: صنعاء
      year: 1428/2007
      volumes: 2
  review:
    status: model-labelled

- id: al-sahih-al-musnad-min-asbab-al-nuzul
  name:
    ar: الصحيح المسند من أسباب النزول
    en: al-Sahih al-Musnad min Asbab al-Nuzul
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 11547
      publisher: مكتبة ابن تيمية
      place: القاهرة
      year: 1408/1987
  review:
    status: model-labelled

- id: ahadith-mualla-zahiruha-al-sihha
  name:
    ar: أحاديث معلة ظاهرها الصحة
    en: Ahadith Mu'alla Zahiruha al-Sihha
  genres:
    - hadith-defects
  prominence: 2
  editions:
    - shamela: 12756
      publisher: دار الآثار
      year: 1421/2000
  review:
    status: model-labelled

- id: al-ilhad-al-khumayni-fi-ard-al-haramayn
  name:
    ar: الإلحاد الخميني في أرض الحرمين
    en: al-Ilhad al-Khumayni fi Ard al-Haramayn
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 96926
      publisher: دار الآثار
      place: صنعاء
      year: 1428/2007
  review:
    status: model-labelled

- id: al-baith-ala-sharh-al-hawadith
  name:
    ar: الباعث على شرح الحوادث
    en: al-Ba'ith ala Sharh al-Hawadith
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 96842
      publisher: مكتبة صنعاء الأثرية
      year: 1425/2004
  review:
    status: model-labelled

- id: al-jami-al-sahih-mimma-laysa-fi-al-sahihayn
  name:
    ar: الجامع الصحيح مما ليس في الصحيحين
    en: al-Jami al-Sahih mimma Laysa fi al-Sahihayn
  genres:
    - hadith-collections
  prominence: 2
  editions:
    - shamela: 148097
      publisher: دار الآثار
      place: صنعاء
      year: 1434/2013
      volumes: 6
  review:
    status: model-labelled

- id: al-shafaa-muqbil-al-wadii
  name:
    ar: الشفاعة
    en: al-Shafa'a
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 96782
      publisher: دار الآثار
      place: صنعاء
      year: 1420/1999
  review:
    status: model-labelled

- id: al-muqtarah-fi-ajwibat-bad-asilat-al-mustalah
  name:
    ar: المقترح في أجوبة بعض أسئلة المصطلح
    en: al-Muqtarah fi Ajwibat Ba'd As'ilat al-Mustalah
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 96783
      publisher: دار الآثار
      place: صنعاء
      year: 1425/2004
  review:
    status: model-labelled

- id: tuhfat-al-mujib-ala-asilat-al-hadir-wa-al-gharib
  name:
    ar: تحفة المجيب على أسئلة الحاضر والغريب
    en: Tuhfat al-Mujib ala As'ilat al-Hadir wa-l-Gharib
  genres:
    - fatwas
  prominence: 1
  editions:
    - shamela: 96784
      publisher: دار الآثار
      place: صنعاء
      year: 1423/2002
  review:
    status: model-labelled

- id: tarajim-rijal-al-daraqutni
  name:
    ar: تراجم رجال الدارقطني في سننه
    en: Tarajim Rijal al-Daraqutni
  genres:
    - biography
  prominence: 1
  aliases:
    full-title:
      - تراجم رجال الدارقطني في سننه الذين لم يترجم لهم في التقريب ولا في رجال الحاكم
  editions:
    - shamela: 29879
      publisher: دار الآثار
      place: صنعاء
      year: 1420/1999
  relations:
    study-of:
      - sunan-al-daraqutni
  ids:
    openiti: 1422MuqbilWadici.TarajimRijal
  review:
    status: model-labelled

- id: rijal-al-hakim-fi-al-mustadrak
  name:
    ar: رجال الحاكم في المستدرك
    en: Rijal al-Hakim fi al-Mustadrak
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 29742
      publisher: مكتبة صنعاء الأثرية
      year: 1425/2004
      volumes: 2
  relations:
    study-of:
      - al-mustadrak
  ids:
    openiti: 1422MuqbilWadici.RijalHakim
  review:
    status: model-labelled

- id: rudud-ahl-al-ilm-ala-al-tainin-fi-hadith-al-sihr
  name:
    ar: ردود أهل العلم على الطاعنين في حديث السحر
    en: Rudud Ahl al-Ilm ala al-Ta'inin fi Hadith al-Sihr
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 96785
      publisher: دار الآثار
      place: صنعاء
      year: 1420/1999
  review:
    status: model-labelled

- id: gharat-al-fasl
  name:
    ar: غارة الفصل على المعتدين على كتب العلل
    en: Gharat al-Fasl
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 96786
      publisher: دار الآثار
      place: صنعاء
      year: 1425/2004
  review:
    status: model-labelled

- id: majmuat-rasail-ilmiyya
  name:
    ar: مجموعة رسائل علمية
    en: Majmu'at Rasa'il Ilmiyya
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 96787
      publisher: دار الآثار
      place: صنعاء
      year: 1423/2002
  review:
    status: model-labelled

- id: mushahadati-fi-al-mamlaka-al-arabiyya-al-saudiyya
  name:
    ar: مشاهداتي في المملكة العربية السعودية
    en: Mushahadati fi al-Mamlaka al-Arabiyya al-Sa'udiyya
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 96788
      publisher: دار الآثار
      place: صنعاء
      year: 1426/2005
  review:
    status: model-labelled

- id: maqtal-al-shaykh-jamil-al-rahman-al-afghani
  name:
    ar: مقتل الشيخ جميل الرحمن الأفغاني
    en: Maqtal al-Shaykh Jamil al-Rahman al-Afghani
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 96789
      publisher: دار الآثار
      place: صنعاء
      year: 1421/2000
  review:
    status: model-labelled

- id: nashr-al-sahifa
  name:
    ar: نشر الصحيفة في ذكر الصحيح من أقوال أئمة الجرح والتعديل في أبي حنيفة
    en: Nashr al-Sahifa
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 96868
      publisher: دار الحرمين
      place: القاهرة
  review:
    status: model-labelled
