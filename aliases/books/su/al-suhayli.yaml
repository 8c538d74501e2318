- id: al-rawd-al-unuf
  name:
    ar: الروض الأنف
    en: al-Rawd al-Unuf
    translit: al-Rawḍ al-unuf
  genres:
    - sira
  prominence: 4
  aliases:
    full-title:
      - الروض الأنف في شرح السيرة النبوية
    english-gloss:
      - The Untouched Meadow
  editions:
    - shamela: 6864
      editor: عبد الرحمن الوكيل
      canonical: true
      reason: Al-Wakil's annotated edition, the fullest text among the rows.
    - shamela: 1514
      editor: تدمري
  relations:
    commentary-on:
      - sirat-ibn-hisham
  ids:
    openiti: 0581AbuQasimSuhayli.RawdUnuf
  sources:
    - work: kashf
      at: 1/917
      for:
        - name
        - author
    - work: hadiyya
      at: 1/520
      for:
        - name
        - author
    - work: zirikli
      at: السهيلي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nataij-al-fikr
  name:
    ar: نتائج الفكر في النحو
    en: Nata'ij al-Fikr
  genres:
    - grammar
  prominence: 2
  aliases:
    short-title:
      - نتائج الفكر
  editions:
    - shamela: 613
      publisher: دار الكتب العلمية
      place: بيروت
  ids:
    openiti: 0581AbuQasimSuhayli.NataijFikrFiNahw
  sources:
    - work: kashf
      at: 2/1924
      for:
        - author
  review:
    status: model-labelled

- id: al-faraid-wa-sharh-ayat-al-wasiyya
  name:
    ar: الفرائض وشرح آيات الوصية
    en: al-Fara'id wa-Sharh Ayat al-Wasiyya
  genres:
    - inheritance
  prominence: 1
  editions:
    - shamela: 6251
      editor: محمد إبراهيم البنا
      publisher: المكتبة الفيصلية
      place: مكة المكرمة
      year: 1405
  ids:
    openiti: 0581AbuQasimSuhayli.Faraid
  sources:
    - work: hadiyya
      at: 1/520
      for:
        - author
  review:
    status: model-labelled

- id: al-tarif-wa-al-ilam
  name:
    ar: التعريف والإعلام فيما أبهم في القرآن من الأسماء والأعلام
    en: al-Ta'rif wa-l-I'lam fima Ubhima fi al-Qur'an min al-Asma wa-l-A'lam
    translit: al-Taʻrīf wa-al-iʻlām fīmā ubhima fī al-Qurʼān min al-asmāʼ wa-al-aʻlām
  genres:
    - quranic-sciences
  prominence: 2
  ids:
    openiti: 0581AbuQasimSuhayli.Tacrif
  sources:
    - work: kashf
      at: 1/421
      for:
        - name
        - author
    - work: kahhala
      at: 5/147
      for:
        - name
        - author
    - work: zirikli
      at: السهيلي
      for:
        - author
    - work: fihrist
      at: work_4401
      for:
        - name
        - author
    - work: openiti
      at: 0581AbuQasimSuhayli.Tacrif
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qasida-al-ayniyya-li-al-suhayli
  name:
    ar: القصيدة العينية للسهيلي
    en: al-Qasida al-Ayniyya li-l-Suhayli
    translit: al-Qaṣīdah al-ʻaynīyah lil-Suhaylī
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kashf
      at: 2/1341
      for:
        - name
        - author
    - work: hadiyya
      at: 1/520
      for:
        - name
        - author
    - work: kahhala
      at: 5/147
      for:
        - name
        - author
    - work: fihrist
      at: work_20846
      for:
        - name
        - author
  review:
    status: model-labelled

- id: masalat-al-sirr-fi-al-awar-al-dajjal
  name:
    ar: مسألة السر في الأعور الدجال
    en: Mas'alat al-Sirr fi al-A'war al-Dajjal
  genres:
    - creed
  prominence: 1
  sources:
    - work: kashf
      at: 2/1662
      for:
        - name
        - author
    - work: tdv
      at: suheyli-abdurrahman-b-abdullah
      for:
        - name
        - author
  review:
    status: model-labelled
