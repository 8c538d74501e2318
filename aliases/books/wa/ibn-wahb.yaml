- id: jami-ibn-wahb
  name:
    ar: جامع ابن وهب
    en: Jami Ibn Wahb
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  aliases:
    popular-name:
      - الجامع في الحديث
  editions:
    - shamela: 1380
      editor: مصطفى أبو الخير
      publisher: دار ابن الجوزي
      place: الرياض
      year: 1416/1995
      canonical: true
      reason: The larger of the two rows, which print different surviving parts.
    - shamela: 26865
      editor: رفعت فوزي عبد المطلب وعلي عبد الباسط مزيد
      publisher: دار الوفاء
      year: 1425/2005
      volumes: 1
      supplement: true
  ids:
    openiti: 0197IbnWahbQurashi.JamicFiHadith
  sources:
    - work: hadiyya
      at: 1/438
      for:
        - author
    - work: kahhala
      at: 6/162
      for:
        - author
    - work: zirikli
      at: ابن وهب
      for:
        - author
  review:
    status: model-labelled

- id: al-qadar-ibn-wahb
  name:
    ar: القدر
    en: al-Qadar
  genres:
    - creed
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 153
      editor: عمر بن سليمان الحفيان
      publisher: دار العطاء
      place: الرياض
      year: 1422/2001
      canonical: true
      reason: The largest of the rows.
    - shamela: 5604
      editor: عبد العزيز عبد الرحمن العثيم
      publisher: دار السلطان
      place: مكة المكرمة
      year: 1406
  ids:
    openiti: 0197IbnWahbQurashi.Qadar
  sources:
    - work: openiti
      at: 0197IbnWahbQurashi.Qadar
      for:
        - author
    - work: shamela
      at: "153"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: muwatta-ibn-wahb
  name:
    ar: موطأ ابن وهب
    en: Muwatta Ibn Wahb
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 12534
      editor: هشام إسماعيل الصيني
      publisher: دار ابن الجوزي
      place: الدمام
      year: 1420/1999
      canonical: true
      reason: The largest of the rows.
    - shamela: 30522
      supplement: true
    - shamela: 30173
      publisher: دار الغرب الإسلامي
      place: بيروت
      supplement: true
  ids:
    openiti: 0197IbnWahbQurashi.MuwattaIbnWahb
  sources:
    - work: openiti
      at: 0197IbnWahbQurashi.MuwattaIbnWahb
      for:
        - author
  review:
    status: model-labelled

- id: tafsir-al-quran-min-al-jami
  name:
    ar: تفسير القرآن من الجامع
    en: Tafsir al-Qur'an min al-Jami
  genres:
    - tafsir
  prominence: 2
  primary_hadith: true
  aliases:
    popular-name:
      - تفسير ابن وهب
  editions:
    - shamela: 37361
      editor: ميكلوش موراني
      publisher: دار الغرب الإسلامي
      year: 2003 CE
      volumes: 3
  relations:
    part-of:
      - jami-ibn-wahb
  ids:
    openiti: 0197IbnWahbQurashi.TafsirQuran
  sources:
    - work: kashf
      at: 1/440
      for:
        - author
  review:
    status: model-labelled

- id: muwatta-ibn-wahb-al-saghir
  name:
    ar: موطأ ابن وهب الصغير
    en: Muwatta Ibn Wahb al-Saghir
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 916
      publisher: مكتية جامع العلوم والحكم
      place: المدينة المنورة
      volumes: 2
  sources:
    - work: kashf
      at: 2/1907
      for:
        - author
    - work: kahhala
      at: 6/162
      for:
        - author
  review:
    status: model-labelled

- id: ahwal-al-qiyama-ibn-wahb
  name:
    ar: أهوال القيامة لابن وهب
    en: Ahwal al-Qiyama li-Ibn Wahb
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 6/162
      for:
        - name
        - author
    - work: hadiyya
      at: 1/438
      for:
        - name
        - author
  review:
    status: model-labelled
