- id: alfiyyat-al-iraqi
  name:
    ar: ألفية العراقي
    en: Alfiyyat al-Iraqi
  genres:
    - hadith-sciences
  prominence: 3
  aliases:
    full-title:
      - التبصرة والتذكرة في علوم الحديث
    popular-name:
      - التبصرة والتذكرة
      - ألفية الحديث
  editions:
    - shamela: 354
      editor: القاسم
      canonical: true
      reason: The fuller of the two rows.
    - shamela: 5902
      editor: ماهر الفحل
  relations:
    versification-of:
      - muqaddimat-ibn-al-salah
  review:
    status: model-labelled

- id: sharh-al-tabsira-wa-al-tadhkira
  name:
    ar: شرح التبصرة والتذكرة
    en: Sharh al-Tabsira wa al-Tadhkira
  genres:
    - hadith-sciences
  prominence: 2
  editions:
    - shamela: 1779
  relations:
    commentary-on:
      - alfiyyat-al-iraqi
  review:
    status: model-labelled

- id: al-taqyid-wa-al-idah
  name:
    ar: التقييد والإيضاح شرح مقدمة ابن الصلاح
    en: al-Taqyid wa al-Idah
  genres:
    - hadith-sciences
  prominence: 3
  aliases:
    short-title:
      - التقييد والإيضاح
  editions:
    - shamela: 7581
  relations:
    commentary-on:
      - muqaddimat-ibn-al-salah
  review:
    status: model-labelled

- id: al-mughni-an-haml-al-asfar
  name:
    ar: المغني عن حمل الأسفار
    en: al-Mughni an Haml al-Asfar
  genres:
    - takhrij
  prominence: 3
  aliases:
    popular-name:
      - تخريج أحاديث الإحياء
      - تخريج الإحياء
  editions:
    - shamela: 21550
  relations:
    study-of:
      - ihya-ulum-al-din
  review:
    status: model-labelled

- id: tarh-al-tathrib
  name:
    ar: طرح التثريب في شرح التقريب
    en: Tarh al-Tathrib
  genres:
    - hadith-commentary
  prominence: 3
  aliases:
    short-title:
      - طرح التثريب
  editions:
    - shamela: 11036
  relations:
    commentary-on:
      - taqrib-al-asanid
  note: Completed by the author's son Wali al-Din.
  review:
    status: model-labelled

- id: taqrib-al-asanid
  name:
    ar: تقريب الأسانيد وترتيب المسانيد
    en: Taqrib al-Asanid
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 30115
  review:
    status: model-labelled

- id: alfiyyat-al-sira
  name:
    ar: ألفية السيرة النبوية
    en: Alfiyyat al-Sira al-Nabawiyya
  genres:
    - sira
  prominence: 2
  aliases:
    short-title:
      - ألفية السيرة
    full-title:
      - نظم الدرر السنية في السير الزكية
  editions:
    - shamela: 23660
  review:
    status: model-labelled
