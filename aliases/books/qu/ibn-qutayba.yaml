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
  ids:
    openiti: 0276IbnQutaybaDinawari.CuyunAkhbar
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
  ids:
    openiti: 0276IbnQutaybaDinawari.AdabKatib
  review:
    status: model-labelled

- id: al-shir-wa-al-shuara
  name:
    ar: الشعر والشعراء
    en: al-Shi'r wa al-Shu'ara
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
  ids:
    openiti: 0276IbnQutaybaDinawari.ShicrWaShucara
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
  ids:
    openiti: 0276IbnQutaybaDinawari.TawilMukhtalafHadith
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
  ids:
    openiti: 0276IbnQutaybaDinawari.TawilMushkilQuran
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
  ids:
    openiti: 0276IbnQutaybaDinawari.Macarif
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
      canonical: true
      reason: Saqr's critical edition, which is usually cited.
    - shamela: 23621
      editor: سعيد اللحام
  ids:
    openiti: 0276IbnQutaybaDinawari.GharibQuran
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
      publisher: مطبعة دائرة المعارف العثمانية
  ids:
    openiti: 0276IbnQutaybaDinawari.MacaniKabir
  review:
    status: model-labelled

- id: al-imama-wa-al-siyasa
  name:
    ar: الإمامة والسياسة
    en: al-Imama wa al-Siyasa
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
  ids:
    openiti: 0276IbnQutaybaDinawari.AshribaWaIkhtilafFiha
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
  ids:
    openiti: 0276IbnQutaybaDinawari.AnwaFiMawasim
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
  ids:
    openiti: 0276IbnQutaybaDinawari.IkhtilafFiLafz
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
  ids:
    openiti: 0276IbnQutaybaDinawari.MasailWaAjwiba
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
  review:
    status: model-labelled
