- id: sahih-ibn-khuzayma
  name:
    ar: صحيح ابن خزيمة
    en: Sahih Ibn Khuzayma
    translit: Ṣaḥīḥ Ibn Khuzaymah
  genres:
    - hadith-collections
  prominence: 4
  primary_hadith: true
  aliases:
    full-title:
      - مختصر المختصر من المسند الصحيح عن النبي
  editions:
    - shamela: 1446
      editor: محمد مصطفى الأعظمي
      publisher: المكتب الإسلامي
      canonical: true
      reason: Its hadith numbers are the ones usually cited.
    - shamela: 121382
  ids:
    openiti: 0311IbnKhuzaymaNaysaburi.Sahih
  review:
    status: model-labelled

- id: al-tawhid-ibn-khuzayma
  name:
    ar: كتاب التوحيد وإثبات صفات الرب
    en: Kitab al-Tawhid wa Ithbat Sifat al-Rabb
    translit: Kitāb al-Tawḥīd wa-ithbāt ṣifāt al-Rabb
  genres:
    - creed
  prominence: 3
  primary_hadith: true
  aliases:
    short-title:
      - كتاب التوحيد
  editions:
    - shamela: 13011
  ids:
    openiti: 0311IbnKhuzaymaNaysaburi.Tawhid
  review:
    status: model-labelled

- id: fawaid-al-fawaid
  name:
    ar: فوائد الفوائد
    en: Fawa'id al-Fawa'id
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26680
      editor: طلعت بن فؤاد الحلواني
      publisher: دار ماجد عسيري
  ids:
    openiti: 0311IbnKhuzaymaNaysaburi.Fawaid
  review:
    status: model-labelled
