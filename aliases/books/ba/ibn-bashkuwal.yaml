- id: al-sila-ibn-bashkuwal
  name:
    ar: الصلة في تاريخ أئمة الأندلس
    en: al-Sila
    translit: al-Ṣilah fī tārīkh aʼimmat al-Andalus
  genres:
    - biography
  prominence: 3
  aliases:
    short-title:
      - الصلة
  editions:
    - shamela: 22788
      editor: السيد عزت العطار الحسيني
      publisher: مكتبة الخانجي
      year: 1374/1955
  relations:
    continuation-of:
      - tarikh-ulama-al-andalus
  ids:
    openiti: 0578IbnBashkuwal.Sila
  sources:
    - work: kahhala
      at: 4/105
      for:
        - name
        - author
    - work: zirikli
      at: ابن بشكوال
      for:
        - author
  review:
    status: model-labelled

- id: al-athar-al-marwiyya-fi-al-atima-al-sariyya
  name:
    ar: الآثار المروية في الأطعمة السرية
    en: al-Athar al-Marwiyya fi al-At'ima al-Sariyya
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26426
      editor: أبو عمار محمد ياسر الشعيري
      publisher: مكتبة أضواء السلف
      place: الرياض
      year: 2004 CE
  ids:
    openiti: 0578IbnBashkuwal.AtharMarwiyya
  sources:
    - work: openiti
      at: 0578IbnBashkuwal.AtharMarwiyya
      for:
        - author
    - work: shamela
      at: "26426"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-dhayl-ala-juz-baqi-ibn-makhlad
  name:
    ar: الذيل على جزء بقي بن مخلد من أحاديث الحوض
    en: al-Dhayl ala Juz Baqi ibn Makhlad
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 6753
      editor: عبد القادر محمد عطا صوفي
      publisher: مكتبة العلوم والحكم
      place: المدينة المنورة
      year: 1413
  relations:
    continuation-of:
      - al-hawd-wa-al-kawthar
  sources:
    - work: shamela
      at: "6753"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mustaghithin-bi-llah
  name:
    ar: المستغيثين بالله تعالى عند المهمات والحاجات
    en: al-Mustaghithin bi-Llah
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 12845
      editor: مانويلا مارين
      publisher: المجلس الأعلى للأبحاث العلمية معهد التعاون مع العالم العربي
      year: 1991 CE
  ids:
    openiti: 0578IbnBashkuwal.Mustaghithin
  sources:
    - work: kashf
      at: 2/1674
      for:
        - author
    - work: hadiyya
      at: 1/349
      for:
        - author
    - work: zirikli
      at: ابن بشكوال
      for:
        - author
  review:
    status: model-labelled

- id: ghawamid-al-asma-al-mubhama
  name:
    ar: غوامض الأسماء المبهمة
    en: Ghawamid al-Asma al-Mubhama
  genres:
    - hadith-sciences
    - biography
  prominence: 2
  aliases:
    full-title:
      - غوامض الأسماء المبهمة الواقعة في متون الأحاديث المسندة
  editions:
    - shamela: 5803
      editor: عز الدين علي السيد ومحمد كمال الدين عز الدين
      publisher: عالم الكتب
      place: بيروت
      year: 1407
      volumes: 2
  ids:
    openiti: 0578IbnBashkuwal.GhawamidAsma
  sources:
    - work: kashf
      at: 2/1213
      for:
        - name
        - author
    - work: hadiyya
      at: 1/349
      for:
        - author
    - work: kahhala
      at: 4/105
      for:
        - name
        - author
  review:
    status: model-labelled

- id: akhbar-ibn-wahb
  name:
    ar: أخبار ابن وهب
    en: Akhbar Ibn Wahb
    translit: Akhbār Ibn Wahb
  genres:
    - biography
  prominence: 2
  ids:
    openiti: 0578IbnBashkuwal.AkhbarIbnWahb
  sources:
    - work: tdv
      at: ibn-beskuval
      for:
        - name
        - author
    - work: openiti
      at: 0578IbnBashkuwal.AkhbarIbnWahb
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fawaid-al-muntakhaba-wa-al-hikayat-al-mustaghraba
  name:
    ar: الفوائد المنتخبة والحكايات المستغربة
    en: al-Fawa'id al-Muntakhaba wa-l-Hikayat al-Mustaghraba
    translit: al-Fawāʼid al-muntakhabah wa-al-ḥikāyāt al-mustaghrabah
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: zirikli
      at: ابن بشكوال
      for:
        - name
        - author
    - work: tdv
      at: ibn-beskuval
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qurba-ila-rabb-al-alamin
  name:
    ar: القربة إلى رب العالمين بالصلاة على محمد سيد المرسلين
    en: al-Qurba ila Rabb al-Alamin bi-l-Salat ala Muhammad Sayyid al-Mursalin
    translit: al-Qurbah ilá Rabb al-ʻālamīn bi-al-ṣalāh ʻalá Muḥammad sayyid al-mursalīn
  genres:
    - piety
  prominence: 2
  sources:
    - work: zirikli
      at: ابن بشكوال
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shuyukh-ibn-wahb
  name:
    ar: شيوخ ابن وهب
    en: Shuyukh Ibn Wahb
    translit: Shuyūkh Ibn Wahb
  genres:
    - biography
  prominence: 2
  ids:
    openiti: 0578IbnBashkuwal.ShuyukhIbnWahb
  sources:
    - work: openiti
      at: 0578IbnBashkuwal.ShuyukhIbnWahb
      for:
        - name
        - author
  review:
    status: model-labelled

- id: akhbar-qudat-qurtuba-li-ibn-bashkuwal
  name:
    ar: أخبار قضاة قرطبة لابن بشكوال
    en: Akhbar Qudat Qurtuba li-Ibn Bashkuwal
    translit: Akhbār quḍāt Qurṭubah li-Ibn Bashkuwāl
  genres:
    - biography
  prominence: 1
  sources:
    - work: kashf
      at: 1/29
      for:
        - name
        - author
    - work: hadiyya
      at: 1/349
      for:
        - name
        - author
  review:
    status: model-labelled

- id: marifat-al-ulama-al-afadil
  name:
    ar: معرفة العلماء الأفاضل
    en: Ma'rifat al-Ulama al-Afadil
    translit: Maʻrifat al-ʻulamāʼ al-afāḍil
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/349
      for:
        - name
        - author
    - work: kahhala
      at: 4/105
      for:
        - name
        - author
  review:
    status: model-labelled
