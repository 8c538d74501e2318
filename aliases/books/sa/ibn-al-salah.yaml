- id: muqaddimat-ibn-al-salah
  name:
    ar: مقدمة ابن الصلاح
    en: Muqaddimat Ibn al-Salah
    translit: Muqaddimat Ibn al-Ṣalāḥ
  genres:
    - hadith-sciences
  prominence: 4
  aliases:
    full-title:
      - معرفة أنواع علوم الحديث
      - معرفة أنواع علم الحديث
    popular-name:
      - علوم الحديث
    english-title:
      - An Introduction to the Science of the Hadith
    english-gloss:
      - Ibn al-Salah's Introduction to the Sciences of Hadith
  editions:
    - shamela: 22870
      editor: نور الدين عتر
      publisher: دار الفكر
      year: 1406/1986
      volumes: 1
      canonical: true
      reason: Itr's edition, the one usually cited.
    - shamela: 23799
      editor: عبد اللطيف الهميم وماهر ياسين الفحل
      publisher: دار الكتب العلمية
      year: 1423/2002
      volumes: 1
  ids:
    openiti: 0643IbnSalahShahrazuri.MuqaddimatCulumHadith
  sources:
    - work: kahhala
      at: 6/257
      for:
        - author
  review:
    status: model-labelled

- id: adab-al-mufti-wa-al-mustafti
  name:
    ar: أدب المفتي والمستفتي
    en: Adab al-Mufti wa-l-Mustafti
    translit: Adab al-muftī wa-al-mustaftī
  genres:
    - usul-al-fiqh
  prominence: 3
  editions:
    - shamela: 10720
      editor: موفق عبد الله عبد القادر
      publisher: مكتبة العلوم والحكم
      place: المدينة المنورة
      year: 1407/1986
  ids:
    openiti: 0643IbnSalahShahrazuri.AdabMuftiWaMustafti
  sources:
    - work: kashf
      at: 1/48
      for:
        - name
        - author
    - work: hadiyya
      at: 1/654
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fatawa-ibn-al-salah
  name:
    ar: فتاوى ابن الصلاح
    en: Fatawa Ibn al-Salah
  genres:
    - fatwas
    - shafii-fiqh
  prominence: 2
  editions:
    - shamela: 6137
      editor: موفق عبد الله عبد القادر
      publisher: مكتبة العلوم والحكم
      year: 1407
      volumes: 1
  ids:
    openiti: 0643IbnSalahShahrazuri.Fatawa
  sources:
    - work: hadiyya
      at: 1/654
      for:
        - author
  review:
    status: model-labelled

- id: siyanat-sahih-muslim
  name:
    ar: صيانة صحيح مسلم
    en: Siyanat Sahih Muslim
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 6016
      editor: موفق عبد الله عبد القادر
      publisher: دار الغرب الإسلامي
      place: بيروت
      year: 1408
  relations:
    commentary-on:
      - sahih-muslim
  ids:
    openiti: 0643IbnSalahShahrazuri.SiyanatSahihMuslim
  sources:
    - work: openiti
      at: 0643IbnSalahShahrazuri.SiyanatSahihMuslim
      for:
        - author
    - work: shamela
      at: "6016"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-mushkil-al-wasit
  name:
    ar: شرح مشكل الوسيط
    en: Sharh Mushkil al-Wasit
  genres:
    - shafii-fiqh
  prominence: 2
  editions:
    - shamela: 21525
      publisher: دار كنوز إشبيليا
      year: 1432/2011
      volumes: 4
  relations:
    commentary-on:
      - al-wasit-fi-al-madhhab
  sources:
    - work: kahhala
      at: 6/257
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tabaqat-al-fuqaha-al-shafiiyya
  name:
    ar: طبقات الفقهاء الشافعية
    en: Tabaqat al-Fuqaha al-Shafi'iyya
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 6741
      editor: محيي الدين علي نجيب
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1992 CE
      volumes: 2
  ids:
    openiti: 0643IbnSalahShahrazuri.TabaqatFuqaha
  sources:
    - work: kahhala
      at: 6/257
      for:
        - author
  review:
    status: model-labelled

- id: wasl-balaghat-al-muwatta
  name:
    ar: وصل بلاغات الموطأ
    en: Wasl Balaghat al-Muwatta
  genres:
    - takhrij
  prominence: 2
  editions:
    - shamela: 29413
      editor: عبد الفتاح أبو غدة
      publisher: مكتب المطبوعات الإسلامية
      place: حلب
  relations:
    study-of:
      - al-muwatta
  ids:
    openiti: 0643IbnSalahShahrazuri.WaslBalaghatMuwatta
  sources:
    - work: openiti
      at: 0643IbnSalahShahrazuri.WaslBalaghatMuwatta
      for:
        - author
    - work: shamela
      at: "29413"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fawaid-al-rihla
  name:
    ar: فوائد الرحلة
    en: Fawa'id al-Rihla
    translit: Fawāʼid al-riḥlah
  genres:
    - compendia
  prominence: 2
  sources:
    - work: kashf
      at: 2/1297
      for:
        - name
        - author
    - work: hadiyya
      at: 1/654
      for:
        - name
        - author
  review:
    status: model-labelled

- id: silat-al-nasik
  name:
    ar: صلة الناسك في صفة المناسك
    en: Silat al-Nasik fi Sifat al-Manasik
    translit: Ṣilat al-nāsik fī ṣifat al-manāsik
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/654
      for:
        - name
        - author
    - work: idah
      at: 2/70
      for:
        - name
        - author
  review:
    status: model-labelled
