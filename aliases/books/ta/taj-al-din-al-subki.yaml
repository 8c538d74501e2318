- id: tabaqat-al-shafiiyya-al-kubra
  name:
    ar: طبقات الشافعية الكبرى
    en: Tabaqat al-Shafi'iyya al-Kubra
    translit: Ṭabaqāt al-Shāfiʻīyah al-kubrá
  genres:
    - biography
  prominence: 4
  aliases:
    short-title:
      - طبقات الشافعية
    popular-name:
      - طبقات السبكي
    english-gloss:
      - The Major Classes of the Shafi'is
      - The Great Generations of the Shafi'is
  editions:
    - shamela: 6739
      editor: محمود محمد الطناحي وعبد الفتاح محمد الحلو
      publisher: دار هجر
      year: 1413
      volumes: 10
  ids:
    openiti: 0771TajDinSubki.TabaqatShaficiyyaKubra
  sources:
    - work: kahhala
      at: 6/225
      for:
        - author
  review:
    status: model-labelled

- id: jam-al-jawami-al-subki
  name:
    ar: جمع الجوامع في أصول الفقه
    en: Jam al-Jawami
    translit: Jamʻ al-jawāmiʻ fī uṣūl al-fiqh
  genres:
    - usul-al-fiqh
  prominence: 4
  aliases:
    short-title:
      - جمع الجوامع
    english-gloss:
      - The Compendium of Compendia
  note: Shamela has no separate copy, but has commentaries on it, such as al-Ghayth al-Hami.
  sources:
    - work: kashf
      at: 1/595
      for:
        - name
        - author
    - work: hadiyya
      at: 1/639
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ashbah-wa-al-nazair-al-subki
  name:
    ar: الأشباه والنظائر
    en: al-Ashbah wa-l-Naza'ir
  genres:
    - legal-maxims
  prominence: 2
  editions:
    - shamela: 8634
      editor: عادل أحمد عبد الموجود وعلي محمد معوض
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1411/1991
      volumes: 2
  ids:
    openiti: 0771TajDinSubki.AshbahWaNazair
  sources:
    - work: openiti
      at: 0771TajDinSubki.AshbahWaNazair
      for:
        - author
    - work: shamela
      at: "8634"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ibhaj
  name:
    ar: الإبهاج في شرح المنهاج
    en: al-Ibhaj fi Sharh al-Minhaj
    translit: al-Ibhāj fī sharḥ al-Minhāj
  co_authors:
    - taqi-al-din-al-subki
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    short-title:
      - الإبهاج
  editions:
    - shamela: 147104
      editor: أحمد جمال الزمزمي ونور الدين عبد الجبار صغيري
      publisher: دار البحوث للدراسات الإسلامية وإحياء التراث
      year: 1424/2004
      volumes: 7
      canonical: true
      reason: The fuller, critical edition.
    - shamela: 11727
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1404/1984
      volumes: 3
  relations:
    commentary-on:
      - minhaj-al-wusul
  note: Begun by the author's father Taqi al-Din.
  sources:
    - work: hadiyya
      at: 1/639
      for:
        - author
  review:
    status: model-labelled

- id: muid-al-niam
  name:
    ar: معيد النعم ومبيد النقم
    en: Mu'id al-Ni'am
  genres:
    - piety
    - governance
  prominence: 2
  aliases:
    short-title:
      - معيد النعم
    english-gloss:
      - The Restorer of Favours and the Restrainer of Chastisements
  editions:
    - shamela: 16728
      publisher: مؤسسة الكتب الثقافية
      place: بيروت
      year: 1407/1986
  ids:
    openiti: 0771TajDinSubki.MucidNicam
  sources:
    - work: kashf
      at: 2/1744
      for:
        - name
        - author
    - work: hadiyya
      at: 1/639
      for:
        - name
        - author
    - work: kahhala
      at: 6/225
      for:
        - name
        - author
  review:
    status: model-labelled

- id: raf-al-hajib
  name:
    ar: رفع الحاجب عن مختصر ابن الحاجب
    en: Raf al-Hajib
  genres:
    - usul-al-fiqh
  prominence: 2
  aliases:
    short-title:
      - رفع الحاجب
  editions:
    - shamela: 6338
      editor: علي محمد معوض وعادل أحمد عبد الموجود
      publisher: عالم الكتب
      place: بيروت
      year: 1419/1999
      volumes: 4
  relations:
    commentary-on:
      - mukhtasar-al-muntaha
  ids:
    openiti: 0771TajDinSubki.RafcHajib
  sources:
    - work: hadiyya
      at: 1/639
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarshih-al-tawshih
  name:
    ar: ترشيح التوشيح وتوضيح الترجيح
    en: Tarshih al-Tawshih
  genres:
    - shafii-fiqh
  prominence: 1
  editions:
    - shamela: 30157
  sources:
    - work: hadiyya
      at: 1/639
      for:
        - author
  review:
    status: model-labelled

- id: qaida-fi-al-jarh-wa-al-tadil
  name:
    ar: قاعدة في الجرح والتعديل
    en: Qa'ida fi al-Jarh wa-l-Ta'dil
  genres:
    - hadith-sciences
  prominence: 2
  editions:
    - shamela: 26113
      editor: عبد الفتاح أبو غدة
      publisher: دار البشائر
      place: بيروت
      year: 1410/1990
  ids:
    openiti: 0771TajDinSubki.QacidaFiJarh
  sources:
    - work: openiti
      at: 0771TajDinSubki.QacidaFiJarh
      for:
        - author
    - work: shamela
      at: "26113"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qaida-fi-al-muarrikhin
  name:
    ar: قاعدة في المؤرخين
    en: Qa'ida fi al-Mu'arrikhin
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 26114
      editor: عبد الفتاح أبو غدة
      publisher: دار البشائر
      place: بيروت
      year: 1410/1990
  ids:
    openiti: 0771TajDinSubki.QacidaFiMuarrikhin
  sources:
    - work: openiti
      at: 0771TajDinSubki.QacidaFiMuarrikhin
      for:
        - author
    - work: shamela
      at: "26114"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mujam-al-shuyukh-taj-al-din-al-subki
  name:
    ar: معجم الشيوخ
    en: Mu'jam al-Shuyukh
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 26389
      editor: بشار عواد ورائد يوسف العنبكي ومصطفى إسماعيل الأعظمي
      publisher: دار الغرب الإسلامي
      year: 2004 CE
  ids:
    openiti: 0771TajDinSubki.MucjamShuyukh
  sources:
    - work: openiti
      at: 0771TajDinSubki.MucjamShuyukh
      for:
        - author
    - work: shamela
      at: "26389"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: man-al-mawani
  name:
    ar: منع الموانع عن جمع الجوامع
    en: Man al-Mawani an Jam al-Jawami
    translit: Manʻ al-mawāniʻ ʻan Jamʻ al-jawāmiʻ
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: tdv
      at: subki-taceddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tabaqat-al-shafiiyya-al-wusta
  name:
    ar: طبقات الشافعية الوسطى
    en: Tabaqat al-Shafi'iyya al-Wusta
    translit: Ṭabaqāt al-Shāfiʻīyah al-wusṭá
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - الطبقات الوسطى
  sources:
    - work: fihrist
      at: work_4786
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tawshih-fi-al-fiqh-taj-al-din-al-subki
  name:
    ar: التوشيح في الفقه لتاج الدين السبكي
    en: al-Tawshih fi al-Fiqh li-Taj al-Din al-Subki
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/639
      for:
        - author
      says:
        name: التوشيح
    - work: kashf
      at: 1/507
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sayf-al-mashhur-fi-sharh-aqidat-abi-mansur
  name:
    ar: السيف المشهور في شرح عقيدة أبي منصور
    en: al-Sayf al-Mashhur fi Sharh Aqidat Abi Mansur
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/639
      for:
        - author
      says:
        name: السيف المشهور في عقيدة أبى منصور
  review:
    status: model-labelled
