- id: uyun-al-akhbar
  name:
    ar: عيون الأخبار
    en: Uyun al-Akhbar
    translit: ʻUyūn al-akhbār
  genres:
    - literature
  prominence: 4
  aliases:
    english-gloss:
      - The Book of Choice Narratives
      - Choice Anecdotes
      - The Quintessence of Reports
  editions:
    - shamela: 23790
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1418
      volumes: 4
    - publisher: دار الكتب المصرية
      place: القاهرة
      year: 1925-1930 CE
      volumes: 4
  ids:
    openiti: 0276IbnQutaybaDinawari.CuyunAkhbar
  sources:
    - work: kashf
      at: 2/1184
      for:
        - name
        - author
    - work: kahhala
      at: 6/150
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "85"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: adab-al-katib
  name:
    ar: أدب الكاتب
    en: Adab al-Katib
    translit: Adab al-kātib
  genres:
    - literature
    - philology
  prominence: 4
  aliases:
    english-gloss:
      - The Secretary's Handbook
      - The Secretary's Guide
      - The Education of the Secretary
  editions:
    - shamela: 26349
      editor: محمد الدالي
      publisher: مؤسسة الرسالة
    - editor: Max Grünert
      publisher: Brill
      place: Leiden
      year: 1900 CE
      volumes: 1
  ids:
    openiti: 0276IbnQutaybaDinawari.AdabKatib
  sources:
    - work: hadiyya
      at: 1/441
      for:
        - name
        - author
    - work: kahhala
      at: 6/150
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "86"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-shir-wa-al-shuara
  name:
    ar: الشعر والشعراء
    en: al-Shi'r wa-l-Shu'ara
    translit: al-Shiʻr wa-al-shuʻarāʼ
  genres:
    - literature
    - biography
  prominence: 4
  aliases:
    english-gloss:
      - Poetry and Poets
  translations:
    - language: fr
      title: Introduction au Livre de la poésie et des poètes
  editions:
    - shamela: 23785
      editor: أحمد محمد شاكر
      publisher: دار الحديث
    - editor: M. J. de Goeje
      publisher: Brill
      place: Leiden
      year: 1904 CE
      volumes: 1
  ids:
    openiti: 0276IbnQutaybaDinawari.ShicrWaShucara
  sources:
    - work: hadiyya
      at: 1/441
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "86"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tawil-mukhtalif-al-hadith
  name:
    ar: تأويل مختلف الحديث
    en: Ta'wil Mukhtalif al-Hadith
    translit: Taʼwīl mukhtalif al-ḥadīth
  genres:
    - hadith-sciences
    - hadith-commentary
  prominence: 3
  aliases:
    short-title:
      - مختلف الحديث
    english-gloss:
      - The Interpretation of Conflicting Narrations
  translations:
    - language: fr
      title: Le Traité des divergences du hadith
    - language: tr
      title: Hadis Müdafaası
  editions:
    - shamela: 7292
      publisher: المكتب الإسلامي
      year: 1419/1999
  ids:
    openiti: 0276IbnQutaybaDinawari.TawilMukhtalafHadith
  sources:
    - work: kashf
      at: 1/335
      for:
        - name
        - author
    - work: hadiyya
      at: 1/441
      for:
        - author
    - work: ibn-al-nadim
      at: "86"
      for:
        - author
  review:
    status: model-labelled

- id: tawil-mushkil-al-quran
  name:
    ar: تأويل مشكل القرآن
    en: Ta'wil Mushkil al-Qur'an
    translit: Taʼwīl mushkil al-Qurʼān
  genres:
    - quranic-sciences
  prominence: 3
  aliases:
    short-title:
      - مشكل القرآن
  editions:
    - shamela: 23596
      editor: إبراهيم شمس الدين
      publisher: دار الكتب العلمية
      place: بيروت
  ids:
    openiti: 0276IbnQutaybaDinawari.TawilMushkilQuran
  sources:
    - work: hadiyya
      at: 1/441
      for:
        - author
  review:
    status: model-labelled

- id: al-maarif
  name:
    ar: المعارف
    en: al-Ma'arif
    translit: al-Maʻārif
  genres:
    - history
  prominence: 3
  aliases:
    english-gloss:
      - The Book of Knowledge of Ibn Qutayba
  editions:
    - shamela: 12129
      editor: ثروت عكاشة
      publisher: الهيئة المصرية العامة للكتاب
      place: القاهرة
      year: 1992 CE
  ids:
    openiti: 0276IbnQutaybaDinawari.Macarif
  sources:
    - work: kahhala
      at: 6/150
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "86"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: gharib-al-quran-ibn-qutayba
  name:
    ar: غريب القرآن
    en: Gharib al-Qur'an
    translit: Gharīb al-Qurʼān
  genres:
    - quranic-sciences
  prominence: 3
  aliases:
    full-title:
      - تفسير غريب القرآن
  editions:
    - shamela: 3259
      editor: السيد أحمد صقر
      publisher: دار الكتب العلمية
      canonical: true
      reason: Saqr's critical edition, which is usually cited.
    - shamela: 23621
      editor: سعيد اللحام
  ids:
    openiti: 0276IbnQutaybaDinawari.GharibQuran
  sources:
    - work: hadiyya
      at: 1/441
      for:
        - name
        - author
    - work: kahhala
      at: 6/150
      for:
        - name
        - author
  review:
    status: model-labelled

- id: gharib-al-hadith-ibn-qutayba
  name:
    ar: غريب الحديث
    en: Gharib al-Hadith
  genres:
    - dictionaries
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 7012
  ids:
    openiti: 0276IbnQutaybaDinawari.GharibHadith
  sources:
    - work: hadiyya
      at: 1/441
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-maani-al-kabir
  name:
    ar: المعاني الكبير في أبيات المعاني
    en: al-Ma'ani al-Kabir
  genres:
    - literature
  prominence: 2
  aliases:
    short-title:
      - المعاني الكبير
  editions:
    - shamela: 25837
      editor: سالم الكرنكوي وعبد الرحمن بن يحيى بن علي اليماني
      publisher: دائرة المعارف العثمانية
      place: حيدر آباد
      volumes: 3
  ids:
    openiti: 0276IbnQutaybaDinawari.MacaniKabir
  sources:
    - work: ibn-al-nadim
      at: "85"
      for:
        - author
  review:
    status: model-labelled

- id: al-imama-wa-al-siyasa
  name:
    ar: الإمامة والسياسة
    en: al-Imama wa-l-Siyasa
    translit: al-Imāmah wa-al-siyāsah
  attribution: disputed
  attribution_note: Most modern scholars reject its ascription to Ibn Qutayba.
  genres:
    - history
  prominence: 3
  aliases:
    english-gloss:
      - Leadership and Politics
      - The Imamate and Politics
  ids:
    openiti: 0276IbnQutaybaDinawari.ImamaWaSiyasa
  note: Circulates under Ibn Qutayba's name; the attribution is generally rejected.
  review:
    status: model-labelled

- id: alam-rasul-allah-al-munazzala-ala-rusulihi
  name:
    ar: أعلام رسول الله المنزلة على رسله
    en: A'lam Rasul Allah al-Munazzala ala Rusulihi
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 847
      editor: محمد بن دليم بن سعد القحطاني
      publisher: دار الصميعي
      place: الرياض
      year: 1441/2020
  sources:
    - work: shamela
      at: "847"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: islah-ghalat-abi-ubayd
  name:
    ar: إصلاح غلط أبي عبيد في غريب الحديث
    en: Islah Ghalat Abi Ubayd
  genres:
    - dictionaries
  prominence: 2
  editions:
    - shamela: 18197
  relations:
    study-of:
      - gharib-al-hadith-abu-ubayd
  ids:
    openiti: 0276IbnQutaybaDinawari.IslahGhalat
  sources:
    - work: ibn-al-nadim
      at: "86"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ashriba-ibn-qutayba
  name:
    ar: الأشربة وذكر اختلاف الناس فيها
    en: al-Ashriba
  genres:
    - fiqh-topics
    - literature
  prominence: 2
  aliases:
    short-title:
      - الأشربة
  editions:
    - shamela: 25793
      publisher: مكتبة زهراء الشرق
      place: القاهرة
      volumes: 1
  ids:
    openiti: 0276IbnQutaybaDinawari.AshribaWaIkhtilafFiha
  sources:
    - work: kashf
      at: 2/1392
      for:
        - author
    - work: hadiyya
      at: 1/441
      for:
        - author
    - work: ibn-al-nadim
      at: "86"
      for:
        - author
  review:
    status: model-labelled

- id: al-anwa-fi-mawasim-al-arab
  name:
    ar: الأنواء في مواسم العرب
    en: al-Anwa fi Mawasim al-Arab
  genres:
    - other-sciences
  prominence: 2
  aliases:
    short-title:
      - الأنواء
  editions:
    - shamela: 9093
      publisher: دائرة المعارف العثمانية
      year: 1978 CE
      volumes: 1
  ids:
    openiti: 0276IbnQutaybaDinawari.AnwaFiMawasim
  sources:
    - work: hadiyya
      at: 1/441
      for:
        - author
    - work: ibn-al-nadim
      at: "86"
      for:
        - author
  review:
    status: model-labelled

- id: al-ikhtilaf-fi-al-lafz
  name:
    ar: الاختلاف في اللفظ والرد على الجهمية
    en: al-Ikhtilaf fi al-Lafz
  genres:
    - creed
    - sects
  prominence: 2
  aliases:
    short-title:
      - الاختلاف في اللفظ
    full-title:
      - الاختلاف في اللفظ والرد على الجهمية والمشبهة
  editions:
    - shamela: 26460
      editor: عمر بن محمود أبو عمر
      publisher: دار الراية
      year: 1412/1991
  ids:
    openiti: 0276IbnQutaybaDinawari.IkhtilafFiLafz
  sources:
    - work: openiti
      at: 0276IbnQutaybaDinawari.IkhtilafFiLafz
      for:
        - author
    - work: shamela
      at: "26460"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jarathim-ibn-qutayba
  name:
    ar: الجراثيم
    en: al-Jarathim
  attribution: disputed
  attribution_note: Its ascription to Ibn Qutayba is doubted.
  genres:
    - dictionaries
  prominence: 1
  editions:
    - shamela: 9228
      editor: محمد جاسم الحميدي
      publisher: وزارة الثقافة
      place: دمشق
      volumes: 2
  ids:
    openiti: 0276IbnQutaybaDinawari.Jarathim
  review:
    status: model-labelled

- id: al-masail-wa-al-ajwiba-ibn-qutayba
  name:
    ar: المسائل والأجوبة
    en: al-Masa'il wa-l-Ajwiba
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 151010
      editor: مروان العطية ومحسن خرابة
      publisher: دار ابن كثير
      year: 1410/1990
  ids:
    openiti: 0276IbnQutaybaDinawari.MasailWaAjwiba
  sources:
    - work: ibn-al-nadim
      at: "86"
      for:
        - author
  review:
    status: model-labelled

- id: risalat-al-khatt-wa-al-qalam
  name:
    ar: رسالة الخط والقلم
    en: Risalat al-Khatt wa-l-Qalam
  genres:
    - dictionaries
  prominence: 1
  editions:
    - shamela: 5357
      editor: هلال ناجي
      publisher: دار الشؤون الثقافية العامة
  ids:
    openiti: 0276IbnQutaybaDinawari.RisalatKhatt
  sources:
    - work: openiti
      at: 0276IbnQutaybaDinawari.RisalatKhatt
      for:
        - author
    - work: shamela
      at: "5357"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fadl-al-arab-wa-al-tanbih
  name:
    ar: فضل العرب والتنبيه على علومها
    en: Fadl al-Arab wa-l-Tanbih ala Ulumiha
    translit: Faḍl al-ʻArab wa-al-tanbīh ʻalá ʻulūmihā
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 0276IbnQutaybaDinawari.FadlCarab
  sources:
    - work: openiti
      at: 0276IbnQutaybaDinawari.FadlCarab
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jami-al-fiqh-li-ibn-qutayba
  name:
    ar: جامع الفقه لابن قتيبة
    en: Jami al-Fiqh li-Ibn Qutayba
    translit: Jāmiʻ al-fiqh li-Ibn Qutaybah
  genres:
    - general-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/441
      for:
        - name
        - author
    - work: idah
      at: 1/356
      for:
        - name
        - author
    - work: kahhala
      at: 6/150
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jami-al-nahw-li-ibn-qutayba
  name:
    ar: جامع النحو لابن قتيبة
    en: Jami al-Nahw li-Ibn Qutayba
    translit: Jāmiʻ al-naḥw li-Ibn Qutaybah
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kashf
      at: 1/575
      for:
        - name
        - author
    - work: hadiyya
      at: 1/441
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-maysir-wa-al-qidah
  name:
    ar: الميسر والقداح
    en: al-Maysir wa-l-Qidah
    translit: al-Maysir wa-al-qidāḥ
  genres:
    - philology
  prominence: 2
  sources:
    - work: kashf
      at: 2/1465
      for:
        - name
        - author
    - work: hadiyya
      at: 1/441
      for:
        - name
        - author
  review:
    status: model-labelled

- id: adab-al-qiraa-ibn-qutayba
  name:
    ar: آداب القراءة لابن قتيبة
    en: Adab al-Qira'a li-Ibn Qutayba
  genres:
    - recitation
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/441
      for:
        - name
        - author
    - work: kashf
      at: 1/43
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jawabat-al-hadira
  name:
    ar: الجوابات الحاضرة
    en: al-Jawabat al-Hadira
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/441
      for:
        - name
        - author
    - work: kashf
      at: 1/609
      for:
        - name
        - author
  review:
    status: model-labelled

- id: uyun-al-shir-ibn-qutayba
  name:
    ar: عيون الشعر
    en: Uyun al-Shi'r
  genres:
    - poetry
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/441
      for:
        - name
        - author
    - work: idah
      at: 2/134
      for:
        - name
        - author
  review:
    status: model-labelled

- id: irab-al-quran-ibn-qutayba
  name:
    ar: إعراب القرآن لابن قتيبة
    en: I'rab al-Qur'an li-Ibn Qutayba
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/441
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khalq-al-insan-ibn-qutayba
  name:
    ar: خلق الإنسان لابن قتيبة
    en: Khalq al-Insan li-Ibn Qutayba
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/441
      for:
        - name
        - author
  review:
    status: model-labelled
