- id: fath-al-aziz
  name:
    ar: فتح العزيز بشرح الوجيز
    en: Fath al-Aziz
    translit: Fatḥ al-ʻazīz bi-sharḥ al-Wajīz
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - فتح العزيز
    popular-name:
      - الشرح الكبير
      - العزيز شرح الوجيز
  editions:
    - shamela: 13577
      editor: علي محمد عوض وعادل أحمد عبد الموجود
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1417/1997
      volumes: 13
      canonical: true
      reason: The complete work; the other row holds only its first part.
    - shamela: 1142
      publisher: دار الفكر
  relations:
    commentary-on:
      - al-wajiz-al-ghazali
  ids:
    openiti: 0623AbuQasimRafici.SharhKabir
  sources:
    - work: hadiyya
      at: 1/610
      for:
        - author
    - work: kahhala
      at: 6/3
      for:
        - author
  review:
    status: model-labelled

- id: al-muharrar-al-rafii
  name:
    ar: المحرر في فقه الإمام الشافعي
    en: al-Muharrar fi Fiqh al-Imam al-Shafi'i
    translit: al-Muḥarrar fī fiqh al-Imām al-Shāfiʻī
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - المحرر
  sources:
    - work: hadiyya
      at: 1/610
      for:
        - author
    - work: fihrist
      at: work_5740
      for:
        - author
  review:
    status: model-labelled

- id: al-tadwin-fi-akhbar-qazwin
  name:
    ar: التدوين في أخبار قزوين
    en: al-Tadwin fi Akhbar Qazwin
  genres:
    - biography
    - history
  prominence: 2
  editions:
    - shamela: 7435
      editor: عزيز الله العطاردي
      publisher: دار الكتب العلمية
      year: 1408/1987
      volumes: 4
  ids:
    openiti: 0623AbuQasimRafici.Tadwin
  sources:
    - work: kashf
      at: 1/382
      for:
        - name
        - author
    - work: hadiyya
      at: 1/610
      for:
        - name
        - author
    - work: kahhala
      at: 6/3
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-amali-al-shariha-li-mufradat-al-fatiha
  name:
    ar: الأمالي الشارحة لمفردات الفاتحة
    en: al-Amali al-Shariha li-Mufradat al-Fatiha
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 30623
      editor: محمد بكر زهران
      publisher: دار الفاروق الحديثة
      place: القاهرة
      year: 1432/2011
  sources:
    - work: kashf
      at: 1/164
      for:
        - author
    - work: hadiyya
      at: 1/609
      for:
        - author
    - work: kahhala
      at: 6/3
      for:
        - author
  review:
    status: model-labelled

- id: durrat-al-dar-li-hadith-umm-zar
  name:
    ar: درة الضرع لحديث أم زرع
    en: Durrat al-Dar li-Hadith Umm Zar
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 14102
      editor: مشهور حسن سلمان
      publisher: دار ابن حزم
      place: بيروت
      year: 1411/1991
  ids:
    openiti: 0623AbuQasimRafici.DurratDarc
  sources:
    - work: openiti
      at: 0623AbuQasimRafici.DurratDarc
      for:
        - author
    - work: shamela
      at: "14102"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-musnad-al-shafii
  name:
    ar: شرح مسند الشافعي
    en: Sharh Musnad al-Shafi'i
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 123510
      editor: أبو بكر وائل محمد بكر زهران
      publisher: وزارة الأوقاف والشؤون الإسلامية
      year: 1428/2007
      volumes: 4
  relations:
    commentary-on:
      - musnad-al-shafii
  ids:
    openiti: 0623AbuQasimRafici.SharhMusnadShafici
  sources:
    - work: kahhala
      at: 6/3
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sawad-al-aynayn
  name:
    ar: سواد العينين في مناقب الغوث أبي العلمين
    en: Sawad al-Aynayn fi Manaqib al-Ghawth Abi al-Alamayn
    translit: Sawād al-ʻaynayn fī manāqib al-ghawth Abī al-ʻAlamayn
  attribution: disputed
  attribution_note: Its ascription to al-Rafii has been questioned.
  genres:
    - biography
  prominence: 2
  ids:
    openiti: 0623AbuQasimRafici.SawadCaynayn
  sources:
    - work: hadiyya
      at: 1/610
      for:
        - author
    - work: idah
      at: 2/30
      for:
        - name
        - author
    - work: tdv
      at: rafii-abdulkerim-b-muhammed
      for:
        - name
        - author
    - work: openiti
      at: 0623AbuQasimRafici.SawadCaynayn
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tadhnib-abu-al-qasim-al-rafii
  name:
    ar: التذنيب لأبي القاسم الرافعي
    en: al-Tadhnib li-Abi al-Qasim al-Rafi'i
  genres:
    - shafii-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 1/394
      for:
        - name
        - author
  review:
    status: model-labelled
