- id: al-muntaqa-sharh-al-muwatta
  name:
    ar: المنتقى شرح الموطأ
    en: al-Muntaqa Sharh al-Muwatta
    translit: al-Muntaqá sharḥ al-Muwaṭṭaʼ
  genres:
    - hadith-commentary
    - maliki-fiqh
  prominence: 3
  aliases:
    short-title:
      - المنتقى
  editions:
    - shamela: 6684
      publisher: مطبعة السعادة
      year: 1332
      volumes: 7
  relations:
    commentary-on:
      - al-muwatta
  ids:
    openiti: 0474IbnKhalafBaji.MuntaqaSharhMuwatta
  sources:
    - work: hadiyya
      at: 1/397
      for:
        - author
  review:
    status: model-labelled

- id: al-ishara-fi-usul-al-fiqh
  name:
    ar: الإشارة في أصول الفقه
    en: al-Ishara fi Usul al-Fiqh
  genres:
    - usul-al-fiqh
  prominence: 2
  aliases:
    full-title:
      - الإشارة في معرفة الأصول
  editions:
    - shamela: 20983
      editor: محمد علي فركوس
      publisher: المكتبة المكية
      place: مكة المكرمة
      year: 1416/1996
      canonical: true
      reason: An annotated edition, and the fullest text among the rows.
    - shamela: 706
      publisher: المطبعة التونسية
      place: تونس
      year: 1351
    - shamela: 17871
      editor: محمد حسن محمد حسن إسماعيل
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1424/2003
  ids:
    openiti: 0474IbnKhalafBaji.IsharaFiUsulFiqh
  sources:
    - work: idah
      at: 2/267
      for:
        - name
        - author
    - work: hadiyya
      at: 1/397
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tadil-wa-al-tajrih
  name:
    ar: التعديل والتجريح
    en: al-Ta'dil wa-l-Tajrih
  genres:
    - biography
  prominence: 2
  aliases:
    full-title:
      - التعديل والتجريح لمن خرج له البخاري في الجامع الصحيح
  editions:
    - shamela: 5851
      editor: أبو لبابة حسين
      publisher: دار اللواء
      place: الرياض
      year: 1406/1986
      volumes: 3
  ids:
    openiti: 0474IbnKhalafBaji.TacdilWaTajrih
  sources:
    - work: kashf
      at: 1/419
      for:
        - name
        - author
    - work: hadiyya
      at: 1/397
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hudud-fi-al-usul
  name:
    ar: الحدود في الأصول
    en: al-Hudud fi al-Usul
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 17872
      editor: محمد حسن محمد حسن إسماعيل
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1424/2003
  ids:
    openiti: 0474IbnKhalafBaji.HududFiUsul
  sources:
    - work: idah
      at: 2/289
      for:
        - author
    - work: hadiyya
      at: 1/397
      for:
        - author
  review:
    status: model-labelled

- id: al-nasiha-al-waladiyya
  name:
    ar: النصيحة الولدية
    en: al-Nasiha al-Waladiyya
  genres:
    - piety
  prominence: 2
  aliases:
    popular-name:
      - وصية أبي الوليد الباجي لولديه
  editions:
    - shamela: 6865
      editor: إبراهيم باجس عبد المجيد
      publisher: دار الوطن
      place: الرياض
      year: 1417
  ids:
    openiti: 0474IbnKhalafBaji.Nasiha
  sources:
    - work: shamela
      at: "6865"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ihkam-al-fusul
  name:
    ar: إحكام الفصول في أحكام الأصول
    en: Ihkam al-Fusul fi Ahkam al-Usul
    translit: Iḥkām al-fuṣūl fī aḥkām al-uṣūl
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 1/19
      for:
        - name
        - author
    - work: hadiyya
      at: 1/397
      for:
        - name
        - author
    - work: kahhala
      at: 4/261
      for:
        - name
        - author
    - work: tdv
      at: baci
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tasdid-ila-marifat-al-tawhid
  name:
    ar: التسديد إلى معرفة التوحيد
    en: al-Tasdid ila Ma'rifat al-Tawhid
    translit: al-Tasdīd ilá maʻrifat al-tawḥīd
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/397
      for:
        - name
        - author
    - work: idah
      at: 1/285
      for:
        - name
        - author
    - work: kahhala
      at: 4/261
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahqiq-al-madhhab-li-al-baji
  name:
    ar: تحقيق المذهب للباجي
    en: Tahqiq al-Madhhab li-l-Baji
    translit: Taḥqīq al-madhhab lil-Bājī
  genres:
    - creed
  prominence: 2
  ids:
    openiti: 0474IbnKhalafBaji.TahqiqMadhhab
  sources:
    - work: openiti
      at: 0474IbnKhalafBaji.TahqiqMadhhab
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sunan-al-salihin
  name:
    ar: سنن الصالحين
    en: Sunan al-Salihin
    translit: Sunan al-ṣāliḥīn
  genres:
    - piety
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/397
      for:
        - name
        - author
    - work: tdv
      at: baci
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nasikh-wa-l-mansukh-abu-al-walid-al-baji
  name:
    ar: الناسخ والمنسوخ لأبي الوليد الباجي
    en: al-Nasikh wa-l-Mansukh li-Abi al-Walid al-Baji
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 4/261
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-minhaj-fi-tartib-al-hijaj
  name:
    ar: المنهاج في ترتيب الحجاج
    en: al-Minhaj fi Tartib al-Hijaj
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/397
      for:
        - author
      says:
        name: سنن المنهاج وترتيب الحجاج
    - work: idah
      at: 2/29
      for:
        - author
      says:
        name: سنن المنهاج وترتيب الحجاج
  review:
    status: model-labelled

- id: sabil-al-muhtadin-abu-al-walid-al-baji
  name:
    ar: سبيل المهتدين لأبي الوليد الباجي
    en: Sabil al-Muhtadin li-Abi al-Walid al-Baji
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/397
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ikhtilaf-al-muwattaat-abu-al-walid-al-baji
  name:
    ar: اختلاف الموطآت لأبي الوليد الباجي
    en: Ikhtilaf al-Muwatta'at li-Abi al-Walid al-Baji
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/397
      for:
        - name
        - author
    - work: idah
      at: 1/48
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-istifa-fi-sharh-al-muwatta
  name:
    ar: الاستيفاء في شرح الموطأ
    en: al-Istifa fi Sharh al-Muwatta
  genres:
    - hadith-commentary
  prominence: 1
  relations:
    commentary-on:
      - al-muwatta
  sources:
    - work: hadiyya
      at: 1/397
      for:
        - name
        - author
    - work: idah
      at: 1/74
      for:
        - name
        - author
  review:
    status: model-labelled
