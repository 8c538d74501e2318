- id: jami-al-ulum-wa-al-hikam
  name:
    ar: جامع العلوم والحكم
    en: Jami al-Ulum wa al-Hikam
  genres:
    - hadith-commentary
  prominence: 4
  aliases:
    full-title:
      - جامع العلوم والحكم في شرح خمسين حديثا من جوامع الكلم
    english-title:
      - The Compendium of Knowledge and Wisdom
  editions:
    - shamela: 4268
      editor: الأرنؤوط
      publisher: الرسالة
      canonical: true
      reason: The Risala edition, which is the one usually cited.
    - shamela: 10443
      editor: أبو النور
    - shamela: 949
      editor: ماهر الفحل
  relations:
    commentary-on:
      - al-arbaun-al-nawawiyya
  review:
    status: model-labelled

- id: fath-al-bari-ibn-rajab
  name:
    ar: فتح الباري لابن رجب
    en: Fath al-Bari li-Ibn Rajab
  genres:
    - hadith-commentary
  prominence: 3
  aliases:
    short-title:
      - فتح الباري
  editions:
    - shamela: 137
  relations:
    commentary-on:
      - sahih-al-bukhari
  review:
    status: model-labelled

- id: lataif-al-maarif-ibn-rajab
  name:
    ar: لطائف المعارف فيما لمواسم العام من الوظائف
    en: Lata'if al-Ma'arif
  genres:
    - piety
  prominence: 3
  aliases:
    short-title:
      - لطائف المعارف
  editions:
    - shamela: 1152
      editor: السواس
      canonical: true
      reason: Yasin al-Sawwas's widely cited edition.
    - shamela: 1151
      editor: عامر
    - shamela: 1144
      editor: عوض الله
    - shamela: 11363
      publisher: ابن حزم
  review:
    status: model-labelled

- id: qawaid-ibn-rajab
  name:
    ar: قواعد ابن رجب
    en: Qawa'id Ibn Rajab
  genres:
    - legal-maxims
    - hanbali-fiqh
  prominence: 3
  aliases:
    full-title:
      - تقرير القواعد وتحرير الفوائد
    popular-name:
      - القواعد في الفقه الإسلامي
  editions:
    - shamela: 17894
      editor: مشهور
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 21730
      publisher: الخانجي
    - shamela: 30
      publisher: ركائز
  review:
    status: model-labelled

- id: sharh-ilal-al-tirmidhi
  name:
    ar: شرح علل الترمذي
    en: Sharh Ilal al-Tirmidhi
  genres:
    - hadith-defects
  prominence: 3
  editions:
    - shamela: 9552
  relations:
    commentary-on:
      - al-ilal-al-saghir
  review:
    status: model-labelled

- id: dhayl-tabaqat-al-hanabila
  name:
    ar: ذيل طبقات الحنابلة
    en: Dhayl Tabaqat al-Hanabila
  genres:
    - biography
  prominence: 3
  aliases:
    full-title:
      - الذيل على طبقات الحنابلة
  editions:
    - shamela: 31366
      editor: العثيمين
      canonical: true
      reason: Abd al-Rahman al-Uthaymin's critical edition.
    - shamela: 1053
      editor: الفقي
  relations:
    continuation-of:
      - tabaqat-al-hanabila
  review:
    status: model-labelled

- id: fadl-ilm-al-salaf
  name:
    ar: فضل علم السلف على علم الخلف
    en: Fadl Ilm al-Salaf ala Ilm al-Khalaf
  genres:
    - piety
  prominence: 2
  aliases:
    short-title:
      - فضل علم السلف
    full-title:
      - بيان فضل علم السلف على علم الخلف
  editions:
    - shamela: 151140
      canonical: true
      reason: The fuller of the two rows.
    - shamela: 132
  review:
    status: model-labelled

- id: warathat-al-anbiya
  name:
    ar: ورثة الأنبياء
    en: Warathat al-Anbiya
  genres:
    - hadith-commentary
    - piety
  prominence: 2
  aliases:
    full-title:
      - ورثة الأنبياء شرح حديث أبي الدرداء
    english-title:
      - The Heirs of the Prophets
  editions:
    - shamela: 151109
  review:
    status: model-labelled

- id: al-takhwif-min-al-nar
  name:
    ar: التخويف من النار والتعريف بحال دار البوار
    en: al-Takhwif min al-Nar
  genres:
    - piety
  prominence: 3
  aliases:
    short-title:
      - التخويف من النار
  editions:
    - shamela: 151147
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 4033
  review:
    status: model-labelled

- id: kalimat-al-ikhlas
  name:
    ar: كلمة الإخلاص وتحقيق معناها
    en: Kalimat al-Ikhlas
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - كلمة الإخلاص
  editions:
    - shamela: 151141
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 6490
      publisher: المكتب الإسلامي
  review:
    status: model-labelled
