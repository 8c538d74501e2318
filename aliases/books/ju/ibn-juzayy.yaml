- id: al-qawanin-al-fiqhiyya
  name:
    ar: القوانين الفقهية
    en: al-Qawanin al-Fiqhiyya
    translit: al-Qawānīn al-fiqhīyah
  genres:
    - maliki-fiqh
    - general-fiqh
  prominence: 3
  editions:
    - shamela: 6193
  ids:
    openiti: 0741IbnAhmadGharnatiKalbi.QawaninFiqhiyya
  sources:
    - work: idah
      at: 2/244
      for:
        - name
        - author
    - work: kahhala
      at: 9/11
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tashil-li-ulum-al-tanzil
  name:
    ar: التسهيل لعلوم التنزيل
    en: al-Tashil li-Ulum al-Tanzil
    translit: al-Tashīl li-ʻulūm al-tanzīl
  genres:
    - tafsir
  prominence: 3
  aliases:
    popular-name:
      - تفسير ابن جزي
  editions:
    - shamela: 23626
      editor: عبد الله الخالدي
      publisher: دار الأرقم بن أبي الأرقم
      place: بيروت
      year: 1416
  ids:
    openiti: 0741IbnAhmadGharnatiKalbi.TashilLiCulumTanzil
  sources:
    - work: idah
      at: 1/288
      for:
        - name
        - author
  review:
    status: model-labelled

- id: taqrib-al-wusul
  name:
    ar: تقريب الوصول إلى علم الأصول
    en: Taqrib al-Wusul
  genres:
    - usul-al-fiqh
  prominence: 2
  aliases:
    short-title:
      - تقريب الوصول
  editions:
    - shamela: 17874
      editor: محمد حسن محمد حسن إسماعيل
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1424/2003
  ids:
    openiti: 0741IbnAhmadGharnatiKalbi.TaqribWusul
  sources:
    - work: idah
      at: 1/314
      for:
        - name
        - author
    - work: kahhala
      at: 9/11
      for:
        - name
        - author
  review:
    status: model-labelled

- id: wasilat-al-muslim-fi-tahdhib-sahih-muslim
  name:
    ar: وسيلة المسلم في تهذيب صحيح مسلم
    en: Wasilat al-Muslim fi Tahdhib Sahih Muslim
  genres:
    - hadith-collections
  prominence: 1
  relations:
    abridgement-of:
      - sahih-muslim
  sources:
    - work: kahhala
      at: 9/11
      for:
        - name
        - author
    - work: idah
      at: 2/708
      for:
        - name
        - author
    - work: tdv
      at: ibn-cuzey
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-anwar-al-saniyya-fi-al-kalimat-al-sunniyya
  name:
    ar: الأنوار السنية في الكلمات السنية
    en: al-Anwar al-Saniyya fi al-Kalimat al-Sunniyya
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: idah
      at: 1/144
      for:
        - name
        - author
    - work: tdv
      at: ibn-cuzey
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fawaid-al-amma-fi-lahn-al-amma
  name:
    ar: الفوائد العامة في لحن العامة
    en: al-Fawa'id al-Amma fi Lahn al-Amma
  genres:
    - philology
  prominence: 1
  sources:
    - work: kahhala
      at: 9/11
      for:
        - name
        - author
    - work: idah
      at: 2/207
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mukhtasar-al-bari-fi-qiraat-nafi
  name:
    ar: المختصر البارع في قراءة نافع
    en: al-Mukhtasar al-Bari fi Qira'at Nafi
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 9/11
      for:
        - name
        - author
    - work: idah
      at: 2/448
      for:
        - name
        - author
    - work: tdv
      at: ibn-cuzey
      for:
        - name
        - author
  review:
    status: model-labelled
