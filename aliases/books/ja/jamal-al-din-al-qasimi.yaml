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
