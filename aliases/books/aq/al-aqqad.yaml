- id: abqariyyat-muhammad
  name:
    ar: عبقرية محمد
    en: Abqariyyat Muhammad
    translit: ʻAbqarīyat Muḥammad
  genres:
    - sira
  prominence: 3
  aliases:
    english-gloss:
      - The Genius of Muhammad
  ids:
    openiti: 1383CabbasMahmudCaqqad.CabqariyyatMuhammad
  review:
    status: model-labelled

- id: abqariyyat-umar
  name:
    ar: عبقرية عمر
    en: Abqariyyat Umar
    translit: ʻAbqarīyat ʻUmar
  genres:
    - biography
  prominence: 3
  aliases:
    english-gloss:
      - The Genius of Umar
  ids:
    openiti: 1383CabbasMahmudCaqqad.CabqariyyatCumar
  review:
    status: model-labelled

- id: abqariyyat-al-siddiq
  name:
    ar: عبقرية الصديق
    en: Abqariyyat al-Siddiq
  genres:
    - biography
  prominence: 2
  review:
    status: model-labelled

- id: abqariyyat-khalid
  name:
    ar: عبقرية خالد
    en: Abqariyyat Khalid
  genres:
    - biography
  prominence: 2
  review:
    status: model-labelled

- id: abqariyyat-al-imam-ali
  name:
    ar: عبقرية الإمام علي
    en: Abqariyyat al-Imam Ali
  genres:
    - biography
  prominence: 2
  review:
    status: model-labelled

- id: abu-al-shuhada-al-husayn-ibn-ali
  name:
    ar: أبو الشهداء الحسين بن علي
    en: Abu al-Shuhada al-Husayn ibn Ali
    translit: Abū al-shuhadāʼ al-Ḥusayn ibn ʻAlī
  genres:
    - biography
  prominence: 2
  ids:
    openiti: 1383CabbasMahmudCaqqad.AbuShuhadaHusaynIbnCali
  sources:
    - work: openiti
      at: 1383CabbasMahmudCaqqad.AbuShuhadaHusaynIbnCali
      for:
        - name
        - author
  review:
    status: model-labelled

- id: aasir-maghrib
  name:
    ar: أعاصير مغرب
    en: A'asir Maghrib
    translit: Aʻāṣīr maghrib
  genres:
    - poetry
  prominence: 2
  ids:
    openiti: 1383CabbasMahmudCaqqad.AcasirMaghrib
  sources:
    - work: openiti
      at: 1383CabbasMahmudCaqqad.AcasirMaghrib
      for:
        - name
        - author
  review:
    status: model-labelled

- id: athar-al-arab
  name:
    ar: أثر العرب في الحضارة الأوروبية
    en: Athar al-Arab fi al-Hadara al-Urubbiyya
    translit: Athar al-ʻArab fī al-ḥaḍārah al-Ūrubbīyah
  genres:
    - history
  prominence: 2
  ids:
    openiti: 1383CabbasMahmudCaqqad.AtharCarabFiHadaraUrubbiyya
  sources:
    - work: openiti
      at: 1383CabbasMahmudCaqqad.AtharCarabFiHadaraUrubbiyya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: alam-al-sudud-wa-al-quyud
  name:
    ar: عالم السدود والقيود
    en: Alam al-Sudud wa-l-Quyud
    translit: ʻĀlam al-sudūd wa-al-quyūd
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1383CabbasMahmudCaqqad.CalamSududWaQuyud
  sources:
    - work: openiti
      at: 1383CabbasMahmudCaqqad.CalamSududWaQuyud
      for:
        - name
        - author
  review:
    status: model-labelled

- id: arais-wa-shayatin
  name:
    ar: عرائس وشياطين
    en: Ara'is wa-Shayatin
    translit: ʻArāʼis wa-shayāṭīn
  genres:
    - poetry
  prominence: 2
  ids:
    openiti: 1383CabbasMahmudCaqqad.CaraisWaShayatin
  sources:
    - work: openiti
      at: 1383CabbasMahmudCaqqad.CaraisWaShayatin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dai-al-sama
  name:
    ar: داعي السماء
    en: Da'i al-Sama
    translit: Dāʻī al-samāʼ
  genres:
    - biography
  prominence: 2
  ids:
    openiti: 1383CabbasMahmudCaqqad.DaciSama
  sources:
    - work: openiti
      at: 1383CabbasMahmudCaqqad.DaciSama
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dhu-al-nurayn-uthman-ibn-affan-li-al-aqqad
  name:
    ar: ذو النورين عثمان بن عفان للعقاد
    en: Dhu al-Nurayn Uthman ibn Affan li-l-Aqqad
    translit: Dhū al-Nūrayn ʻUthmān ibn ʻAffān lil-ʻAqqād
  genres:
    - biography
  prominence: 2
  ids:
    openiti: 1383CabbasMahmudCaqqad.DhuNuraynCuthmanIbnCaffan
  sources:
    - work: openiti
      at: 1383CabbasMahmudCaqqad.DhuNuraynCuthmanIbnCaffan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-falsafa-al-quraniyya
  name:
    ar: الفلسفة القرآنية
    en: al-Falsafa al-Qur'aniyya
    translit: al-Falsafah al-Qurʼānīyah
  genres:
    - quranic-sciences
  prominence: 2
  ids:
    openiti: 1383CabbasMahmudCaqqad.FalsafaQuraniyya
  sources:
    - work: openiti
      at: 1383CabbasMahmudCaqqad.FalsafaQuraniyya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fatima-al-zahra-wa-al-fatimiyyun
  name:
    ar: فاطمة الزهراء والفاطميون
    en: Fatima al-Zahra wa-l-Fatimiyyun
    translit: Fāṭimah al-Zahrāʼ wa-al-Fāṭimīyūn
  genres:
    - history
  prominence: 2
  ids:
    openiti: 1383CabbasMahmudCaqqad.FatimaZahraWaFatimiyyun
  sources:
    - work: openiti
      at: 1383CabbasMahmudCaqqad.FatimaZahraWaFatimiyyun
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fi-bayti-li-al-aqqad
  name:
    ar: في بيتي للعقاد
    en: Fi Bayti li-l-Aqqad
    translit: Fī baytī lil-ʻAqqād
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1383CabbasMahmudCaqqad.FiBayti
  sources:
    - work: openiti
      at: 1383CabbasMahmudCaqqad.FiBayti
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hadhihi-al-shajara
  name:
    ar: هذه الشجرة
    en: Hadhihi al-Shajara
    translit: Hādhihi al-shajarah
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1383CabbasMahmudCaqqad.HadhihiShajara
  sources:
    - work: openiti
      at: 1383CabbasMahmudCaqqad.HadhihiShajara
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hadiyyat-al-karawan
  name:
    ar: هدية الكروان
    en: Hadiyyat al-Karawan
    translit: Hadīyat al-karawān
  genres:
    - poetry
  prominence: 2
  ids:
    openiti: 1383CabbasMahmudCaqqad.HadiyyatKarawan
  sources:
    - work: openiti
      at: 1383CabbasMahmudCaqqad.HadiyyatKarawan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: haqaiq-al-islam-wa-abatil-khusumihi
  name:
    ar: حقائق الإسلام وأباطيل خصومه
    en: Haqa'iq al-Islam wa-Abatil Khusumihi
    translit: Ḥaqāʼiq al-Islām wa-abāṭīl khuṣūmihi
  genres:
    - creed
  prominence: 2
  ids:
    openiti: 1383CabbasMahmudCaqqad.HaqaiqIslam
  sources:
    - work: openiti
      at: 1383CabbasMahmudCaqqad.HaqaiqIslam
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hayat-al-masih-li-al-aqqad
  name:
    ar: حياة المسيح للعقاد
    en: Hayat al-Masih li-l-Aqqad
    translit: Ḥayāt al-Masīḥ lil-ʻAqqād
  genres:
    - biography
  prominence: 2
  ids:
    openiti: 1383CabbasMahmudCaqqad.HayatMasih
  sources:
    - work: openiti
      at: 1383CabbasMahmudCaqqad.HayatMasih
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hayat-qalam
  name:
    ar: حياة قلم
    en: Hayat Qalam
    translit: Ḥayāt qalam
  genres:
    - biography
  prominence: 2
  ids:
    openiti: 1383CabbasMahmudCaqqad.HayatQalam
  sources:
    - work: openiti
      at: 1383CabbasMahmudCaqqad.HayatQalam
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ibn-al-rumi-hayatuhu
  name:
    ar: ابن الرومي حياته من شعره
    en: Ibn al-Rumi Hayatuhu min Shi'rihi
    translit: Ibn al-Rūmī ḥayātuhu min shiʻrihi
  genres:
    - biography
  prominence: 2
  ids:
    openiti: 1383CabbasMahmudCaqqad.IbnRumi
  sources:
    - work: openiti
      at: 1383CabbasMahmudCaqqad.IbnRumi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ibrahim-abu-al-anbiya
  name:
    ar: إبراهيم أبو الأنبياء
    en: Ibrahim Abu al-Anbiya
    translit: Ibrāhīm abū al-anbiyāʼ
  genres:
    - biography
  prominence: 2
  ids:
    openiti: 1383CabbasMahmudCaqqad.IbrahimAbuAnbiya
  sources:
    - work: openiti
      at: 1383CabbasMahmudCaqqad.IbrahimAbuAnbiya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-insan-fi-al-quran-li-al-aqqad
  name:
    ar: الإنسان في القرآن للعقاد
    en: al-Insan fi al-Qur'an li-l-Aqqad
    translit: al-Insān fī al-Qurʼān lil-ʻAqqād
  genres:
    - quranic-sciences
  prominence: 2
  ids:
    openiti: 1383CabbasMahmudCaqqad.InsanFiQuran
  sources:
    - work: openiti
      at: 1383CabbasMahmudCaqqad.InsanFiQuran
      for:
        - name
        - author
  review:
    status: model-labelled

- id: abir-sabil
  name:
    ar: عابر سبيل
    en: Abir Sabil
    translit: ʻĀbir sabīl
  genres:
    - poetry
  prominence: 2
  ids:
    openiti: 1383CabbasMahmudCaqqad.DiwanCabirSabil
  sources:
    - work: openiti
      at: 1383CabbasMahmudCaqqad.DiwanCabirSabil
      for:
        - name
        - author
  review:
    status: model-labelled
