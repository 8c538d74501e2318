- id: al-ahkam-al-sultaniyya-al-mawardi
  name:
    ar: الأحكام السلطانية
    en: al-Ahkam al-Sultaniyya
    translit: al-Aḥkām al-sulṭānīyah
  genres:
    - governance
  prominence: 4
  aliases:
    full-title:
      - الأحكام السلطانية والولايات الدينية
    english-title:
      - The Ordinances of Government
      - The Laws of Islamic Governance
    english-gloss:
      - The Rules of Governance
      - The Ordinances of Government and Religious Offices
  translations:
    - language: fr
      title: Les Statuts gouvernementaux
    - language: tr
      title: İslâm'da Hilâfet ve Devlet Hukuku
  editions:
    - shamela: 22881
      publisher: دار الحديث
      place: القاهرة
    - editor: Maximilian Enger
      place: Bonn
      year: 1853 CE
      volumes: 1
  ids:
    openiti: 0450AbuHasanMawardi.AhkamSultaniyya
  sources:
    - work: hadiyya
      at: 1/689
      for:
        - name
        - author
    - work: kahhala
      at: 7/189
      for:
        - name
        - author
  review:
    status: model-labelled

- id: adab-al-dunya-wa-al-din
  name:
    ar: أدب الدنيا والدين
    en: Adab al-Dunya wa-l-Din
    translit: Adab al-dunyā wa-al-dīn
  genres:
    - piety
    - literature
  prominence: 4
  aliases:
    english-gloss:
      - The Ethics of Religion and of This World
      - The Etiquette of Worldly and Religious Life
  translations:
    - language: tr
      title: Edebü'd-Dünyâ ve'd-Dîn
  editions:
    - shamela: 765
      publisher: دار مكتبة الحياة
      year: 1986 CE
  ids:
    openiti: 0450AbuHasanMawardi.AdabDunyaWaDin
  sources:
    - work: kashf
      at: 1/45
      for:
        - name
        - author
    - work: hadiyya
      at: 1/689
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hawi-al-kabir
  name:
    ar: الحاوي الكبير
    en: al-Hawi al-Kabir
    translit: al-Ḥāwī al-kabīr
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - الحاوي
  editions:
    - shamela: 6157
      editor: علي محمد معوض وعادل أحمد عبد الموجود
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1419/1999
      volumes: 19
  relations:
    commentary-on:
      - mukhtasar-al-muzani
  ids:
    openiti: 0450AbuHasanMawardi.HawiKabir
  sources:
    - work: kashf
      at: 1/628
      for:
        - name
        - author
    - work: kahhala
      at: 7/189
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nukat-wa-al-uyun
  name:
    ar: النكت والعيون
    en: al-Nukat wa-l-Uyun
    translit: al-Nukat wa-al-ʻuyūn
  genres:
    - tafsir
  prominence: 3
  aliases:
    popular-name:
      - تفسير الماوردي
  editions:
    - shamela: 8346
      editor: السيد ابن عبد المقصود بن عبد الرحيم
      publisher: دار الكتب العلمية
      place: بيروت
      volumes: 6
  ids:
    openiti: 0450AbuHasanMawardi.NukatWaCuyun
  sources:
    - work: kashf
      at: 2/1978
      for:
        - name
        - author
  review:
    status: model-labelled

- id: alam-al-nubuwwa-al-mawardi
  name:
    ar: أعلام النبوة
    en: A'lam al-Nubuwwa
  genres:
    - sira
    - creed
  prominence: 2
  editions:
    - shamela: 9768
      publisher: دار ومكتبة الهلال
      place: بيروت
      year: 1409
  sources:
    - work: kashf
      at: 1/126
      for:
        - name
        - author
    - work: hadiyya
      at: 1/689
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-iqna-al-mawardi
  name:
    ar: الإقناع في الفقه الشافعي
    en: al-Iqna fi al-Fiqh al-Shafi'i
  genres:
    - shafii-fiqh
  prominence: 2
  aliases:
    short-title:
      - الإقناع
  editions:
    - shamela: 6120
  ids:
    openiti: 0450AbuHasanMawardi.IqnacFiFiqh
  sources:
    - work: kashf
      at: 1/140
      for:
        - author
    - work: hadiyya
      at: 1/689
      for:
        - author
  review:
    status: model-labelled

- id: tashil-al-nazar
  name:
    ar: تسهيل النظر وتعجيل الظفر
    en: Tashil al-Nazar wa-Ta'jil al-Zafar
  genres:
    - governance
  prominence: 2
  editions:
    - shamela: 7239
      editor: محي هلال السرحان
      publisher: دار النهضة العربية
      place: بيروت
      year: 1401/1981
  ids:
    openiti: 0450AbuHasanMawardi.TashilNazar
  sources:
    - work: hadiyya
      at: 1/689
      for:
        - author
    - work: fihrist
      at: work_10037
      for:
        - author
  review:
    status: model-labelled

- id: al-amthal-wa-al-hikam
  name:
    ar: الأمثال والحكم
    en: al-Amthal wa-l-Hikam
  genres:
    - literature
    - piety
  prominence: 2
  editions:
    - shamela: 16759
      editor: المستشار الدكتور فؤاد عبد المنعم أحمد
      publisher: دار الوطن
      place: الرياض
      year: 1420/1999
  ids:
    openiti: 0450AbuHasanMawardi.AmthalWaHikam
  sources:
    - work: openiti
      at: 0450AbuHasanMawardi.AmthalWaHikam
      for:
        - author
    - work: shamela
      at: "16759"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: durar-al-suluk-fi-siyasat-al-muluk
  name:
    ar: درر السلوك في سياسة الملوك
    en: Durar al-Suluk fi Siyasat al-Muluk
  genres:
    - governance
  prominence: 1
  editions:
    - shamela: 7242
      editor: فؤاد عبد المنعم أحمد
      publisher: دار الوطن
      place: الرياض
  ids:
    openiti: 0450AbuHasanMawardi.DurarSuluk
  sources:
    - work: openiti
      at: 0450AbuHasanMawardi.DurarSuluk
      for:
        - author
    - work: shamela
      at: "7242"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: amthal-al-quran-li-al-mawardi
  name:
    ar: أمثال القرآن للماوردي
    en: Amthal al-Qur'an li-l-Mawardi
    translit: Amthāl al-Qurʼān lil-Māwardī
  genres:
    - quranic-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/689
      for:
        - name
        - author
    - work: tdv
      at: maverdi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qawanin-al-wizara
  name:
    ar: قوانين الوزارة
    en: Qawanin al-Wizara
    translit: Qawānīn al-wizārah
  genres:
    - governance
  prominence: 2
  aliases:
    popular-name:
      - أدب الوزير
  ids:
    openiti: 0450AbuHasanMawardi.AdabWazir
  sources:
    - work: kashf
      at: 2/1315
      for:
        - author
      says:
        name: قانون الوزارة
    - work: hadiyya
      at: 1/689
      for:
        - author
      says:
        name: قانون الوزارة
    - work: idah
      at: 2/245
      for:
        - name
        - author
    - work: kahhala
      at: 7/189
      for:
        - name
        - author
    - work: openiti
      at: 0450AbuHasanMawardi.AdabWazir
      for:
        - name
        - author
  review:
    status: model-labelled
