- id: al-taysir-fi-al-qiraat
  name:
    ar: التيسير في القراءات السبع
    en: al-Taysir fi al-Qira'at al-Sab
    translit: al-Taysīr fī al-qirāʼāt al-sabʻ
  genres:
    - recitation
  prominence: 4
  aliases:
    short-title:
      - التيسير
    english-gloss:
      - The Facilitation of the Seven Readings
  translations:
    - language: de
      title: Das Lehrbuch der sieben Koranlesungen
  editions:
    - shamela: 5527
      editor: اوتو تريزل
      publisher: دار الكتاب العربي
      canonical: true
      reason: The older printing, whose pages are usually cited.
    - shamela: 147812
      editor: الشغدلي
  ids:
    openiti: 0444AbuCamrDani.TaysirFiQiraatSabc
  review:
    status: model-labelled

- id: al-muqni-al-dani
  name:
    ar: المقنع في رسم مصاحف الأمصار
    en: al-Muqni fi Rasm Masahif al-Amsar
    translit: al-Muqniʻ fī rasm maṣāḥif al-amṣār
  genres:
    - quranic-sciences
  prominence: 3
  aliases:
    short-title:
      - المقنع
  editions:
    - shamela: 10918
      editor: محمد الصادق قمحاوي
      publisher: مكتبة الكليات الأزهرية
  ids:
    openiti: 0444AbuCamrDani.MuqnicFiRasmMasahif
  review:
    status: model-labelled

- id: jami-al-bayan-al-dani
  name:
    ar: جامع البيان في القراءات السبع
    en: Jami al-Bayan fi al-Qira'at al-Sab
  genres:
    - recitation
  prominence: 2
  editions:
    - shamela: 37649
      publisher: جامعة الشارقة
  ids:
    openiti: 0444AbuCamrDani.JamicBayanFiQiraatSabc
  review:
    status: model-labelled

- id: al-muhkam-fi-naqt-al-masahif
  name:
    ar: المحكم في نقط المصاحف
    en: al-Muhkam fi Naqt al-Masahif
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 5552
      editor: عزة حسن
      publisher: دار الفكر
  ids:
    openiti: 0444AbuCamrDani.MuhkamFiNaqtMasahif
  review:
    status: model-labelled

- id: al-muktafa-fi-al-waqf
  name:
    ar: المكتفى في الوقف والابتدا
    en: al-Muktafa fi al-Waqf wa al-Ibtida
  genres:
    - recitation
  prominence: 2
  editions:
    - shamela: 26461
      editor: محيي الدين عبد الرحمن رمضان
      publisher: دار عمار
  ids:
    openiti: 0444AbuCamrDani.MuktafiFiWaqf
  review:
    status: model-labelled

- id: al-bayan-fi-add-ay-al-quran
  name:
    ar: البيان في عد آي القرآن
    en: al-Bayan fi Add Ay al-Quran
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 5542
  ids:
    openiti: 0444AbuCamrDani.BayanFiCaddAyyQuran
  review:
    status: model-labelled

- id: al-tahdid-fi-al-itqan
  name:
    ar: التحديد في الإتقان والتجويد
    en: al-Tahdid fi al-Itqan wa al-Tajwid
  genres:
    - recitation
  prominence: 2
  editions:
    - shamela: 26458
      editor: غانم قدوري حمد
  ids:
    openiti: 0444AbuCamrDani.TahdidFiItqan
  review:
    status: model-labelled

- id: al-sunan-al-warida-fi-al-fitan
  name:
    ar: السنن الواردة في الفتن
    en: al-Sunan al-Warida fi al-Fitan
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 13034
      editor: رضاء الله بن محمد إدريس المباركفوري
      publisher: دار العاصمة
  ids:
    openiti: 0444AbuCamrDani.SunanWarida
  review:
    status: model-labelled

- id: al-ahruf-al-saba-li-al-quran
  name:
    ar: الأحرف السبعة للقرآن
    en: al-Ahruf al-Sab'a li-l-Qur'an
  genres:
    - recitation
  prominence: 2
  editions:
    - shamela: 5526
      editor: عبد المهيمن طحان
      publisher: مكتبة المنارة
  relations:
    part-of:
      - jami-al-bayan-al-dani
  ids:
    openiti: 0444AbuCamrDani.AhrufSabca
  review:
    status: model-labelled

- id: al-risala-al-wafiya
  name:
    ar: الرسالة الوافية
    en: al-Risala al-Wafiya
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 26713
  ids:
    openiti: 0444AbuCamrDani.RisalaWafiya
  review:
    status: model-labelled

- id: al-farq-bayna-al-dad-wa-al-za-abu-amr-al-dani
  name:
    ar: الفرق بين الضاد والظاء في كتاب الله وفي المشهور من الكلام
    en: al-Farq bayna al-Dad wa-l-Za
  genres:
    - dictionaries
  prominence: 1
  editions:
    - shamela: 26988
      editor: حاتم صالح الضامن
      publisher: دار البشائر
  ids:
    openiti: 0444AbuCamrDani.FarqBaynaDadWaZa
  review:
    status: model-labelled

- id: al-naqt-abu-amr-al-dani
  name:
    ar: النقط
    en: al-Naqt
  genres:
    - recitation
  prominence: 2
  editions:
    - shamela: 10920
      editor: محمد الصادق قمحاوي
      publisher: مكتبة الكليات الأزهرية
  ids:
    openiti: 0444AbuCamrDani.Naqt
  review:
    status: model-labelled

- id: kitab-fi-ilm-al-hadith
  name:
    ar: كتاب في علم الحديث
    en: Kitab fi Ilm al-Hadith
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 30386
  ids:
    openiti: 0444AbuCamrDani.CilmHadith
  review:
    status: model-labelled
