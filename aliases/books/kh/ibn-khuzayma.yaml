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
      place: بيروت
      volumes: 4
      canonical: true
      reason: Its hadith numbers are the ones usually cited.
    - shamela: 121382
      publisher: المكتب الإسلامي
      year: 1424/2003
      volumes: 2
  ids:
    openiti: 0311IbnKhuzaymaNaysaburi.Sahih
  sources:
    - work: kahhala
      at: 9/39
      for:
        - author
  review:
    status: model-labelled

- id: al-tawhid-ibn-khuzayma
  name:
    ar: كتاب التوحيد وإثبات صفات الرب
    en: Kitab al-Tawhid wa-Ithbat Sifat al-Rabb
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
      editor: عبد العزيز بن إبراهيم الشهوان
      publisher: مكتبة الرشد
      place: الرياض
      year: 1414/1994
      volumes: 2
  ids:
    openiti: 0311IbnKhuzaymaNaysaburi.Tawhid
  sources:
    - work: kahhala
      at: 9/39
      for:
        - name
        - author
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
      year: 1422/2001
  ids:
    openiti: 0311IbnKhuzaymaNaysaburi.Fawaid
  sources:
    - work: shamela
      at: "26680"
      for:
        - name
        - author
  review:
    status: model-labelled
