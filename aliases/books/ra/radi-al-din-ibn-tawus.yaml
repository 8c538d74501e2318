- id: al-luhuf
  name:
    ar: اللهوف في قتلى الطفوف
    en: al-Luhuf
    translit: al-Luhūf fī qatlá al-Ṭufūf
  genres:
    - history
  prominence: 3
  aliases:
    short-title:
      - اللهوف
    popular-name:
      - الملهوف على قتلى الطفوف
  ids:
    openiti: 0664IbnTawus.LuhufFiQatlaTufuf
  sources:
    - work: hadiyya
      at: 1/711
      for:
        - name
        - author
  review:
    status: model-labelled

- id: iqbal-al-amal
  name:
    ar: إقبال الأعمال
    en: Iqbal al-A'mal
    translit: Iqbāl al-aʻmāl
  genres:
    - piety
  prominence: 3
  sources:
    - work: hadiyya
      at: 1/710
      for:
        - author
  review:
    status: model-labelled

- id: muhaj-al-daawat
  name:
    ar: مهج الدعوات
    en: Muhaj al-Da'awat
  genres:
    - piety
  prominence: 2
  sources:
    - work: kashf
      at: 2/1911
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-mahajja
  name:
    ar: كشف المحجة لثمرة المهجة
    en: Kashf al-Mahajja
  genres:
    - piety
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/711
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-taraif-fi-marifat-madhahib-al-tawaif
  name:
    ar: الطرائف في معرفة مذاهب الطوائف
    en: al-Tara'if fi Ma'rifat Madhahib al-Tawa'if
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/711
      for:
        - name
        - author
    - work: kahhala
      at: 7/248
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-aman-min-akhtar-al-asfar-wa-al-azman
  name:
    ar: الأمان من أخطار الأسفار والأزمان
    en: al-Aman min Akhtar al-Asfar wa-l-Azman
    translit: al-Amān min akhṭār al-asfār wa-al-azmān
  genres:
    - piety
  prominence: 2
  ids:
    openiti: 0664IbnTawus.AmanMinAkhtarAsfar
  sources:
    - work: kashf
      at: 1/166
      for:
        - name
        - author
    - work: hadiyya
      at: 1/710
      for:
        - author
      says:
        name: الأمان في اخطار الاسفار والأزمان
    - work: kahhala
      at: 7/248
      for:
        - name
        - author
    - work: tdv
      at: ibn-tavus
      for:
        - name
        - author
    - work: openiti
      at: 0664IbnTawus.AmanMinAkhtarAsfar
      for:
        - name
        - author
  review:
    status: model-labelled

- id: muhasabat-al-nafs-li-ibn-tawus
  name:
    ar: محاسبة النفس لابن طاووس
    en: Muhasabat al-Nafs li-Ibn Tawus
    translit: Muḥāsabat al-nafs li-Ibn Ṭāwūs
  genres:
    - piety
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/711
      for:
        - name
        - author
    - work: idah
      at: 2/439
      for:
        - name
        - author
    - work: tdv
      at: ibn-tavus
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-al-abwab
  name:
    ar: فتح الأبواب
    en: Fath al-Abwab
    translit: Fatḥ al-abwāb
  genres:
    - piety
  prominence: 2
  ids:
    openiti: 0664IbnTawus.FathAbwab
  sources:
    - work: openiti
      at: 0664IbnTawus.FathAbwab
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jamal-al-usbu
  name:
    ar: جمال الأسبوع
    en: Jamal al-Usbu
    translit: Jamāl al-usbūʻ
  genres:
    - piety
  prominence: 2
  ids:
    openiti: 0664IbnTawus.JamalUsbuc
  sources:
    - work: tdv
      at: ibn-tavus
      for:
        - name
        - author
    - work: openiti
      at: 0664IbnTawus.JamalUsbuc
      for:
        - name
        - author
  review:
    status: model-labelled

- id: turaf-min-al-anba-wa-al-manaqib
  name:
    ar: طرف من الأنباء والمناقب
    en: Turaf min al-Anba wa-l-Manaqib
    translit: Ṭuraf min al-anbāʼ wa-al-manāqib
  genres:
    - creed
  prominence: 2
  ids:
    openiti: 0664IbnTawus.TarafMinAnbaWaManaqib
  sources:
    - work: hadiyya
      at: 1/711
      for:
        - author
      says:
        name: طرف الانباء والمناقب
    - work: idah
      at: 2/83
      for:
        - name
        - author
    - work: openiti
      at: 0664IbnTawus.TarafMinAnbaWaManaqib
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-duru-al-waqiya
  name:
    ar: الدروع الواقية
    en: al-Duru al-Waqiya
    translit: al-Durūʻ al-wāqiyah
  genres:
    - piety
  prominence: 2
  ids:
    openiti: 0664IbnTawus.DurucWaqiya
  sources:
    - work: kashf
      at: 1/752
      for:
        - name
        - author
    - work: hadiyya
      at: 1/710
      for:
        - name
        - author
    - work: idah
      at: 1/471
      for:
        - name
        - author
    - work: openiti
      at: 0664IbnTawus.DurucWaqiya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: falah-al-sail
  name:
    ar: فلاح السائل
    en: Falah al-Sa'il
    translit: Falāḥ al-sāʼil
  genres:
    - piety
  prominence: 2
  ids:
    openiti: 0664IbnTawus.FalahSail
  sources:
    - work: openiti
      at: 0664IbnTawus.FalahSail
      for:
        - name
        - author
  review:
    status: model-labelled

- id: faraj-al-mahmum
  name:
    ar: فرج المهموم
    en: Faraj al-Mahmum
    translit: Faraj al-mahmūm
  genres:
    - other-sciences
  prominence: 2
  ids:
    openiti: 0664IbnTawus.FarajMahmum
  sources:
    - work: openiti
      at: 0664IbnTawus.FarajMahmum
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-malahim-wa-al-fitan-li-ibn-tawus
  name:
    ar: الملاحم والفتن لابن طاووس
    en: al-Malahim wa-l-Fitan li-Ibn Tawus
    translit: al-Malāḥim wa-al-fitan li-Ibn Ṭāwūs
  genres:
    - hadith-collections
  prominence: 2
  aliases:
    popular-name:
      - التشريف بالمنن في التعريف بالفتن
  ids:
    openiti: 0664IbnTawus.MalahimWaFitan
  sources:
    - work: openiti
      at: 0664IbnTawus.MalahimWaFitan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mujtana-min-al-dua-al-mujtaba
  name:
    ar: المجتنى من الدعاء المجتبى
    en: al-Mujtana min al-Du'a al-Mujtaba
    translit: al-Mujtaná min al-duʻāʼ al-mujtabá
  genres:
    - piety
  prominence: 2
  ids:
    openiti: 0664IbnTawus.MujtanaMinDucaMujtaba
  sources:
    - work: openiti
      at: 0664IbnTawus.MujtanaMinDucaMujtaba
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sad-al-suud
  name:
    ar: سعد السعود
    en: Sa'd al-Su'ud
    translit: Saʻd al-suʻūd
  genres:
    - quranic-sciences
  prominence: 2
  ids:
    openiti: 0664IbnTawus.SacdSucud
  sources:
    - work: openiti
      at: 0664IbnTawus.SacdSucud
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tahsin-li-ibn-tawus
  name:
    ar: التحصين لابن طاووس
    en: al-Tahsin li-Ibn Tawus
    translit: al-Taḥṣīn li-Ibn Ṭāwūs
  genres:
    - hadith-collections
  prominence: 2
  ids:
    openiti: 0664IbnTawus.Tahsin
  sources:
    - work: openiti
      at: 0664IbnTawus.Tahsin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-yaqin-li-ibn-tawus
  name:
    ar: اليقين لابن طاووس
    en: al-Yaqin li-Ibn Tawus
    translit: al-Yaqīn li-Ibn Ṭāwūs
  genres:
    - hadith-collections
  prominence: 2
  ids:
    openiti: 0664IbnTawus.Yaqin
  sources:
    - work: openiti
      at: 0664IbnTawus.Yaqin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-asrar-fi-saat-al-layl-wa-l-nahar
  name:
    ar: الأسرار في ساعات الليل والنهار
    en: al-Asrar fi Sa'at al-Layl wa-l-Nahar
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/710
      for:
        - name
        - author
    - work: idah
      at: 1/76
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghiyath-sultan-al-wara-li-sukkan-al-thara
  name:
    ar: غياث سلطان الورى لسكان الثرى
    en: Ghiyath Sultan al-Wara li-Sukkan al-Thara
  genres:
    - jafari-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/711
      for:
        - name
        - author
    - work: idah
      at: 2/151
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-al-jawab-al-bahir
  name:
    ar: فتح الجواب الباهر في شرح وجوب خلق الكافر
    en: Fath al-Jawab al-Bahir fi Sharh Wujub Khalq al-Kafir
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/711
      for:
        - name
        - author
    - work: idah
      at: 2/160
      for:
        - name
        - author
  review:
    status: model-labelled

- id: misbah-al-zair-wa-janah-al-musafir
  name:
    ar: مصباح الزائر وجناح المسافر
    en: Misbah al-Za'ir wa-Janah al-Musafir
  genres:
    - piety
  prominence: 2
  aliases:
    short-title:
      - مصباح الزائر
  sources:
    - work: hadiyya
      at: 1/711
      for:
        - name
        - author
    - work: idah
      at: 2/492
      for:
        - name
        - author
  review:
    status: model-labelled

- id: midmar-al-sabq-fi-maydan-al-sidq
  name:
    ar: مضمار السبق في ميدان الصدق
    en: Midmar al-Sabq fi Maydan al-Sidq
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/711
      for:
        - name
        - author
    - work: idah
      at: 2/495
      for:
        - name
        - author
  review:
    status: model-labelled
