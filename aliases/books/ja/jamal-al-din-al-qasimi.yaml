- id: mahasin-al-tawil
  name:
    ar: محاسن التأويل
    en: Mahasin al-Ta'wil
    translit: Maḥāsin al-taʼwīl
  genres:
    - tafsir
  prominence: 3
  aliases:
    popular-name:
      - تفسير القاسمي
  editions:
    - shamela: 23631
      editor: محمد باسل عيون السود
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1418
  ids:
    openiti: 1332IbnMuhammadJamalDinQasimi.MahasinTawil
  sources:
    - work: kahhala
      at: 3/157
      for:
        - name
        - author
    - work: zirikli
      at: جمال الدين القاسمي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qawaid-al-tahdith
  name:
    ar: قواعد التحديث من فنون مصطلح الحديث
    en: Qawa'id al-Tahdith
    translit: Qawāʻid al-taḥdīth min funūn muṣṭalaḥ al-ḥadīth
  genres:
    - hadith-sciences
  prominence: 3
  aliases:
    short-title:
      - قواعد التحديث
  editions:
    - shamela: 9993
      publisher: دار الكتب العلمية
      place: بيروت
  ids:
    openiti: 1332IbnMuhammadJamalDinQasimi.QawacidTahdith
  sources:
    - work: kahhala
      at: 3/157
      for:
        - author
    - work: zirikli
      at: جمال الدين القاسمي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mawizat-al-muminin
  name:
    ar: موعظة المؤمنين من إحياء علوم الدين
    en: Maw'izat al-Mu'minin
  genres:
    - piety
  prominence: 2
  aliases:
    short-title:
      - موعظة المؤمنين
  editions:
    - shamela: 22842
      editor: مأمون بن محيي الدين الجنان
      publisher: دار الكتب العلمية
      year: 1415/1995
  relations:
    abridgement-of:
      - ihya-ulum-al-din
  ids:
    openiti: 1332IbnMuhammadJamalDinQasimi.MawcizatMuminin
  sources:
    - work: zirikli
      at: جمال الدين القاسمي
      for:
        - author
  review:
    status: model-labelled

- id: islah-al-masajid
  name:
    ar: إصلاح المساجد من البدع والعوائد
    en: Islah al-Masajid
  genres:
    - general-fiqh
  prominence: 2
  editions:
    - shamela: 10541
      editor: محمد ناصر الدين الألباني
      publisher: المكتب الإسلامي
      year: 1403/1983
  ids:
    openiti: 1332IbnMuhammadJamalDinQasimi.IslahMasajid
  sources:
    - work: kahhala
      at: 3/157
      for:
        - name
        - author
    - work: zirikli
      at: جمال الدين القاسمي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jarh-wa-al-tadil-jamal-al-din-al-qasimi
  name:
    ar: الجرح والتعديل
    en: al-Jarh wa-l-Ta'dil
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 36616
      publisher: مؤسسة الرسالة
      year: 1399/1979
  ids:
    openiti: 1332IbnMuhammadJamalDinQasimi.JarhWaTacdil
  review:
    status: model-labelled

- id: al-mash-ala-al-jawrabayn
  name:
    ar: المسح على الجوربين والنعلين
    en: al-Mash ala al-Jawrabayn
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 343
      editor: ناصر الدين الألباني
      publisher: المكتب الإسلامي
      place: بيروت
  ids:
    openiti: 1332IbnMuhammadJamalDinQasimi.Mash
  review:
    status: model-labelled

- id: thamarat-al-tasaru
  name:
    ar: ثمرة التسارع إلى الحب في الله تعالى وترك التقاطع
    en: Thamarat al-Tasaru
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 17748
      editor: محمد بن ناصر العجمي
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1421/2000
  ids:
    openiti: 1332IbnMuhammadJamalDinQasimi.ThamaratTasaruc
  review:
    status: model-labelled

- id: risala-fi-al-shay-wa-al-qahwa-wa-al-dukhan
  name:
    ar: رسالة في الشاي والقهوة والدخان
    en: Risala fi al-Shay wa-l-Qahwa wa-l-Dukhan
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 37486
      year: 1322
      volumes: 1
  ids:
    openiti: 1332IbnMuhammadJamalDinQasimi.RisalaFiShay
  review:
    status: model-labelled

- id: sirr-al-istighfar
  name:
    ar: سر الاستغفار عقب الصلوات
    en: Sirr al-Istighfar
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 14014
      editor: محمد بن ناصر العجمي
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1421/2000
  ids:
    openiti: 1332IbnMuhammadJamalDinQasimi.SirrIstighfar
  review:
    status: model-labelled

- id: irshad-al-khalq
  name:
    ar: إرشاد الخلق إلى العمل بخبر البرق
    en: Irshad al-Khalq ila al-Amal bi-Khabar al-Barq
    translit: Irshād al-khalq ilá al-ʻamal bi-khabar al-barq
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: zirikli
      at: جمال الدين القاسمي
      for:
        - name
        - author
    - work: tdv
      at: cemaleddin-el-kasimi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: madhahib-al-arab-wa-falasifat-al-islam
  name:
    ar: مذاهب الأعراب وفلاسفة الإسلام في الجن
    en: Madhahib al-A'rab wa-Falasifat al-Islam fi al-Jinn
    translit: Madhāhib al-Aʻrāb wa-falāsifat al-Islām fī al-jinn
  genres:
    - creed
  prominence: 2
  sources:
    - work: zirikli
      at: جمال الدين القاسمي
      for:
        - name
        - author
    - work: tdv
      at: cemaleddin-el-kasimi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jawami-al-adab
  name:
    ar: جوامع الآداب في أخلاق الأنجاب
    en: Jawami al-Adab fi Akhlaq al-Anjab
    translit: Jawāmiʻ al-ādāb fī akhlāq al-anjāb
  genres:
    - piety
  prominence: 2
  sources:
    - work: zirikli
      at: جمال الدين القاسمي
      for:
        - name
        - author
    - work: tdv
      at: cemaleddin-el-kasimi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: naqd-al-nasaih-al-kafiya
  name:
    ar: نقد النصائح الكافية
    en: Naqd al-Nasa'ih al-Kafiya
    translit: Naqd al-Naṣāʼiḥ al-kāfiyah
  genres:
    - creed
  prominence: 2
  sources:
    - work: zirikli
      at: جمال الدين القاسمي
      for:
        - name
        - author
    - work: tdv
      at: cemaleddin-el-kasimi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fatwa-fi-al-islam
  name:
    ar: الفتوى في الإسلام
    en: al-Fatwa fi al-Islam
    translit: al-Fatwá fī al-Islām
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: zirikli
      at: جمال الدين القاسمي
      for:
        - name
        - author
    - work: tdv
      at: cemaleddin-el-kasimi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharaf-al-asbat
  name:
    ar: شرف الأسباط
    en: Sharaf al-Asbat
    translit: Sharaf al-asbāṭ
  genres:
    - genealogy
  prominence: 2
  sources:
    - work: zirikli
      at: جمال الدين القاسمي
      for:
        - name
        - author
    - work: tdv
      at: cemaleddin-el-kasimi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dalail-al-tawhid
  name:
    ar: دلائل التوحيد
    en: Dala'il al-Tawhid
    translit: Dalāʼil al-tawḥīd
  genres:
    - creed
  prominence: 2
  sources:
    - work: kahhala
      at: 3/157
      for:
        - name
        - author
    - work: zirikli
      at: جمال الدين القاسمي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tanbih-al-talib
  name:
    ar: تنبيه الطالب إلى معرفة الفرض والواجب
    en: Tanbih al-Talib ila Ma'rifat al-Fard wa-l-Wajib
    translit: Tanbīh al-ṭālib ilá maʻrifat al-farḍ wa-al-wājib
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: zirikli
      at: جمال الدين القاسمي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tatir-al-mashamm
  name:
    ar: تعطير المشام في مآثر دمشق الشام
    en: Ta'tir al-Mashamm fi Ma'athir Dimashq al-Sham
    translit: Taʻṭīr al-mashāmm fī maʼāthir Dimashq al-Shām
  genres:
    - history
  prominence: 2
  sources:
    - work: zirikli
      at: جمال الدين القاسمي
      for:
        - name
        - author
  review:
    status: model-labelled
