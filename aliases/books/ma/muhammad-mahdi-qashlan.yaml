- id: al-dawa-wa-al-duat-min-zilal-aya
  name:
    ar: الدعوة والدعاة من ظلال آية
    en: al-Da'wa wa-l-Du'at min Zilal Aya
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 249
  review:
    status: model-labelled

- id: al-hijra-al-nabawiyya-al-sharifa
  name:
    ar: الهجرة النبوية الشريفة دروس وفوائد ولطائف
    en: al-Hijra al-Nabawiyya al-Sharifa
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 77
  review:
    status: model-labelled

- id: taswiyat-al-sufuf
  name:
    ar: تسوية الصفوف والفهم الخاطئ له
    en: Taswiyat al-Sufuf
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 151183
  review:
    status: model-labelled

- id: tanbih-al-hair-ala-adam-jawaz-al-mash
  name:
    ar: تنبيه الحائر على عدم جواز المسح على الجورب المعاصر
    en: Tanbih al-Ha'ir ala Adam Jawaz al-Mash
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 1051
      publisher: دار عمار
      year: 1443/2022
  review:
    status: model-labelled

- id: kayfa-taamala-al-islam-maa-al-waba
  name:
    ar: كيف تعامل الإسلام مع الوباء والبلاء
    en: Kayfa Ta'amala al-Islam ma'a al-Waba
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 151181
  review:
    status: model-labelled

- id: manajim-al-asrar-fi-fadl-al-istighfar
  name:
    ar: مناجم الأسرار في فضل الاستغفار
    en: Manajim al-Asrar fi Fadl al-Istighfar
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 82
  review:
    status: model-labelled
