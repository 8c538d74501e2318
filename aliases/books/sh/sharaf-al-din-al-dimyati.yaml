- id: ahadith-awali-li-al-dimyati
  name:
    ar: أحاديث عوالي للدمياطي
    en: Ahadith Awali li-l-Dimyati
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30558
  ids:
    openiti: 0705SharafDinDimyati.AhadithCawali
  sources:
    - work: shamela
      at: "30558"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: akhbar-qabail-al-khazraj
  name:
    ar: أخبار قبائل الخزرج
    en: Akhbar Qaba'il al-Khazraj
  genres:
    - genealogy
  prominence: 1
  editions:
    - shamela: 948
      editor: عبد العزيز بن عمر بن محمد البيتي
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1429/2008
      volumes: 2
  sources:
    - work: hadiyya
      at: 1/631
      for:
        - author
    - work: kahhala
      at: 6/197
      for:
        - author
  review:
    status: model-labelled

- id: al-arbaun-al-abdal-al-tusaiyyat
  name:
    ar: الأربعون الأبدال التساعيات للبخاري ومسلم
    en: al-Arba'un al-Abdal al-Tusa'iyyat
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 10447
  sources:
    - work: shamela
      at: "10447"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mujam-shuyukh-al-dimyati
  name:
    ar: معجم شيوخ الدمياطي
    en: Mu'jam Shuyukh al-Dimyati
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 30594
      canonical: true
      reason: The first of the parts that Shamela lists separately.
    - shamela: 30620
      supplement: true
    - shamela: 30257
      supplement: true
    - shamela: 30646
      supplement: true
    - shamela: 30644
      supplement: true
    - shamela: 30652
      supplement: true
    - shamela: 30648
      supplement: true
    - shamela: 30606
      supplement: true
  ids:
    openiti: 0705SharafDinDimyati.MucjamShuyukh
  sources:
    - work: hadiyya
      at: 1/631
      for:
        - author
  review:
    status: model-labelled

- id: al-tasalli-wa-al-ightibat
  name:
    ar: التسلي والاغتباط بثواب من تقدم من الأفراط
    en: al-Tasalli wa-l-Ightibat
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 22301
      editor: مجدي السيد إبراهيم
      publisher: مكتبة القرآن
  ids:
    openiti: 0705SharafDinDimyati.Tasalli
  sources:
    - work: kashf
      at: 1/404
      for:
        - author
    - work: hadiyya
      at: 1/631
      for:
        - author
    - work: zirikli
      at: عبد المؤمن بن خلف الدمياطي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muwafaqiyyat-al-tusaiyyat
  name:
    ar: الموافقيات التساعيات
    en: al-Muwafaqiyyat al-Tusa'iyyat
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30700
  ids:
    openiti: 0705SharafDinDimyati.Muwafaqiyyat
  sources:
    - work: openiti
      at: 0705SharafDinDimyati.Muwafaqiyyat
      for:
        - author
    - work: shamela
      at: "30700"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: juz-fihi-musafahat-muslim-wa-al-nasai
  name:
    ar: جزء فيه مصافحات مسلم والنسائي
    en: Juz fihi Musafahat Muslim wa-l-Nasa'i
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26565
      editor: جاسم بن محمد بن حمود الفجي
      publisher: مكتبة أهل الأثر
      year: 2005 CE
  ids:
    openiti: 0705SharafDinDimyati.JuzMusafahatMuslim
  sources:
    - work: openiti
      at: 0705SharafDinDimyati.JuzMusafahatMuslim
      for:
        - author
    - work: shamela
      at: "26565"
      for:
        - author
  review:
    status: model-labelled

- id: kashf-al-mughatta-fi-tabyin-al-salat-al-wusta
  name:
    ar: كشف المغطى في تبيين الصلاة الوسطى
    en: Kashf al-Mughatta fi Tabyin al-Salat al-Wusta
    translit: Kashf al-mughaṭṭá fī tabyīn al-ṣalāh al-wusṭá
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 2/1495
      for:
        - author
    - work: hadiyya
      at: 1/631
      for:
        - author
      says:
        name: كشف المغطى في فضل الصلاة الوسطى
    - work: zirikli
      at: عبد المؤمن بن خلف الدمياطي
      for:
        - name
        - author
    - work: tdv
      at: dimyati-abdulmumin-b-halef
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fadl-al-khayl
  name:
    ar: فضل الخيل
    en: Fadl al-Khayl
    translit: Faḍl al-khayl
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: kashf
      at: 2/1279
      for:
        - name
        - author
    - work: hadiyya
      at: 1/631
      for:
        - name
        - author
    - work: kahhala
      at: 6/197
      for:
        - name
        - author
    - work: zirikli
      at: عبد المؤمن بن خلف الدمياطي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-matjar-al-rabih
  name:
    ar: المتجر الرابح في ثواب العمل الصالح
    en: al-Matjar al-Rabih fi Thawab al-Amal al-Salih
    translit: al-Matjar al-rābiḥ fī thawāb al-ʻamal al-ṣāliḥ
  genres:
    - hadith-collections
    - piety
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/631
      for:
        - name
        - author
    - work: idah
      at: 2/425
      for:
        - name
        - author
    - work: zirikli
      at: عبد المؤمن بن خلف الدمياطي
      for:
        - name
        - author
    - work: tdv
      at: dimyati-abdulmumin-b-halef
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-iqd-al-thamin-fiman-ismuhu-abd-al-mumin
  name:
    ar: العقد الثمين فيمن اسمه عبد المؤمن
    en: al-Iqd al-Thamin Fiman Ismuhu Abd al-Mu'min
    translit: al-ʻIqd al-thamīn fīman ismuhu ʻAbd al-Muʼmin
  genres:
    - biography
  prominence: 2
  aliases:
    popular-name:
      - العقد المثمن فيمن اسمه عبد المؤمن
  sources:
    - work: kashf
      at: 2/1152
      for:
        - author
    - work: hadiyya
      at: 1/631
      for:
        - author
    - work: kahhala
      at: 6/197
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mukhtasar-fi-sirat-sayyid-al-bashar
  name:
    ar: المختصر في سيرة سيد البشر
    en: al-Mukhtasar fi Sirat Sayyid al-Bashar
    translit: al-Mukhtaṣar fī sīrat Sayyid al-bashar
  genres:
    - sira
  prominence: 2
  sources:
    - work: zirikli
      at: عبد المؤمن بن خلف الدمياطي
      for:
        - name
        - author
    - work: tdv
      at: dimyati-abdulmumin-b-halef
      for:
        - name
        - author
  review:
    status: model-labelled
