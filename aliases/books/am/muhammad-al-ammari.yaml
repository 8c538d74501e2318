- id: ighlaq-al-abwab
  name:
    ar: إغلاق الأبواب لمنع الحب والإعجاب
    en: Ighlaq al-Abwab
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36438
  review:
    status: model-labelled

- id: al-arbaun-al-madaniyya
  name:
    ar: الأربعون المدنية
    en: al-Arba'un al-Madaniyya
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36565
  review:
    status: model-labelled

- id: al-quran-hujja-laka-aw-alayka
  name:
    ar: القرآن حجة لك أو عليك
    en: al-Qur'an Hujja laka aw alayka
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 26696
  review:
    status: model-labelled

- id: al-mughith-bi-adillat-al-mawarith
  name:
    ar: المغيث بأدلة المواريث
    en: al-Mughith bi-Adillat al-Mawarith
  genres:
    - inheritance
  prominence: 1
  editions:
    - shamela: 36439
  review:
    status: model-labelled

- id: al-nazar-min-al-niswa-li-al-rijal
  name:
    ar: النظر من النسوة للرجال بغير شهوة
    en: al-Nazar min al-Niswa li-l-Rijal
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 36440
  review:
    status: model-labelled

- id: ashr-min-al-khisal-li-al-bahithat-an-al-jamal
  name:
    ar: عشر من الخصال للباحثات عن الجمال
    en: Ashr min al-Khisal li-l-Bahithat an al-Jamal
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36441
  review:
    status: model-labelled

- id: la-taghdab
  name:
    ar: لا تغضب
    en: La Taghdab
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36442
  review:
    status: model-labelled
