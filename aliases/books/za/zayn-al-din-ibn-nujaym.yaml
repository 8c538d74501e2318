- id: al-bahr-al-raiq
  name:
    ar: البحر الرائق شرح كنز الدقائق
    en: al-Bahr al-Ra'iq
    translit: al-Baḥr al-rāʼiq sharḥ Kanz al-daqāʼiq
  genres:
    - hanafi-fiqh
  prominence: 3
  aliases:
    short-title:
      - البحر الرائق
  editions:
    - shamela: 12227
  relations:
    commentary-on:
      - kanz-al-daqaiq
  ids:
    openiti: 0970IbnIbrahimIbnNujaymMisri.BahrRaiq
  sources:
    - work: hadiyya
      at: 1/378
      for:
        - name
        - author
    - work: kahhala
      at: 4/192
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ashbah-wa-al-nazair-ibn-nujaym
  name:
    ar: الأشباه والنظائر
    en: al-Ashbah wa-l-Naza'ir
    translit: al-Ashbāh wa-al-naẓāʼir
  genres:
    - legal-maxims
    - hanafi-fiqh
  prominence: 4
  aliases:
    full-title:
      - الأشباه والنظائر على مذهب أبي حنيفة النعمان
    english-gloss:
      - Resemblances and Similitudes
      - Similarities and Parallels
  editions:
    - shamela: 1666
      editor: زكريا عميرات
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1419/1999
  ids:
    openiti: 0970IbnIbrahimIbnNujaymMisri.AshbahWaNazair
  sources:
    - work: kashf
      at: 1/98
      for:
        - name
        - author
    - work: hadiyya
      at: 1/378
      for:
        - name
        - author
    - work: kahhala
      at: 4/192
      for:
        - name
        - author
    - work: fihrist
      at: work_629
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-khayr-al-baqi
  name:
    ar: الخير الباقي في جواز الوضوء من الفساقي
    en: al-Khayr al-Baqi fi Jawaz al-Wudu min al-Fasaqi
    translit: al-Khayr al-bāqī fī jawāz al-wuḍūʼ min al-fasāqī
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 1/727
      for:
        - name
        - author
    - work: hadiyya
      at: 1/378
      for:
        - name
        - author
    - work: fihrist
      at: work_10763
      for:
        - name
        - author
  review:
    status: model-labelled

- id: lubb-al-usul-li-zayn-al-din-ibn-nujaym
  name:
    ar: لب الأصول لزين الدين ابن نجيم
    en: Lubb al-Usul li-Zayn al-Din ibn Nujaym
    translit: Lubb al-uṣūl li-Zayn al-Dīn ibn Nujaym
  genres:
    - usul-al-fiqh
  prominence: 2
  relations:
    abridgement-of:
      - al-tahrir-ibn-al-humam
  sources:
    - work: hadiyya
      at: 1/378
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fawaid-al-zayniyya
  name:
    ar: الفوائد الزينية في مذهب الحنفية
    en: al-Fawa'id al-Zayniyya fi Madhhab al-Hanafiyya
    translit: al-Fawāʼid al-Zaynīyah fī madhhab al-Ḥanafīyah
  genres:
    - hanafi-fiqh
    - legal-maxims
  prominence: 2
  sources:
    - work: tdv
      at: ibn-nuceym-zeynuddin
      for:
        - name
        - author
    - work: fihrist
      at: work_591
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tuhfa-al-mardiyya
  name:
    ar: التحفة المرضية في الأراضي المصرية
    en: al-Tuhfa al-Mardiyya fi al-Aradi al-Misriyya
    translit: al-Tuḥfah al-marḍīyah fī al-arāḍī al-Miṣrīyah
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 1/374
      for:
        - name
        - author
    - work: hadiyya
      at: 1/378
      for:
        - name
        - author
    - work: kahhala
      at: 4/192
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-al-ghaffar
  name:
    ar: فتح الغفار بشرح المنار
    en: Fath al-Ghaffar bi-Sharh al-Manar
    translit: Fatḥ al-Ghaffār bi-sharḥ al-Manār
  genres:
    - usul-al-fiqh
  prominence: 2
  relations:
    commentary-on:
      - manar-al-anwar
  sources:
    - work: hadiyya
      at: 1/378
      for:
        - author
    - work: tdv
      at: ibn-nuceym-zeynuddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: raf-al-ghisha
  name:
    ar: رفع الغشاء عن وقت العصر والعشاء
    en: Raf al-Ghisha an Waqt al-Asr wa-l-Isha
    translit: Rafʻ al-ghishāʼ ʻan waqt al-ʻaṣr wa-al-ʻishāʼ
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 1/910
      for:
        - name
        - author
    - work: hadiyya
      at: 1/378
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qawl-al-naqi
  name:
    ar: القول النقي في الرد على المفتري الشقي
    en: al-Qawl al-Naqi fi al-Radd ala al-Muftari al-Shaqi
    translit: al-Qawl al-naqī fī al-radd ʻalá al-muftarī al-shaqī
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 2/1366
      for:
        - name
        - author
    - work: hadiyya
      at: 1/378
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahrir-al-maqal-fi-masalat-al-istibdal
  name:
    ar: تحرير المقال في مسألة الاستبدال
    en: Tahrir al-Maqal fi Mas'alat al-Istibdal
    translit: Taḥrīr al-maqāl fī masʼalat al-istibdāl
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 1/356
      for:
        - name
        - author
    - work: hadiyya
      at: 1/378
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fatawa-al-zayniyya
  name:
    ar: الفتاوى الزينية
    en: al-Fatawa al-Zayniyya
    translit: al-Fatāwá al-Zaynīyah
  genres:
    - fatwas
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/378
      for:
        - name
        - author
    - work: kahhala
      at: 4/192
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-masala-al-khassa-fi-al-wakala-al-amma
  name:
    ar: المسألة الخاصة في الوكالة العامة
    en: al-Mas'ala al-Khassa fi al-Wakala al-Amma
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/378
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-rasail-al-zayniyya
  name:
    ar: الرسائل الزينية
    en: al-Rasa'il al-Zayniyya
  genres:
    - hanafi-fiqh
  prominence: 2
  aliases:
    short-title:
      - رسائل ابن نجيم
  sources:
    - work: fihrist
      at: work_1645
      for:
        - author
      says:
        name: رسائل فقهية حنفية لابن نجيم
  review:
    status: model-labelled
