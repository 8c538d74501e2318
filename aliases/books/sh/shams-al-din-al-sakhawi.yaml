- id: fath-al-mughith
  name:
    ar: فتح المغيث بشرح ألفية الحديث
    en: Fath al-Mughith
    translit: Fatḥ al-mughīth bi-sharḥ Alfīyat al-ḥadīth
  genres:
    - hadith-sciences
  prominence: 4
  aliases:
    short-title:
      - فتح المغيث
    english-gloss:
      - The Opening of the Helper
  editions:
    - shamela: 5963
      editor: علي حسين علي
      publisher: مكتبة السنة
  relations:
    commentary-on:
      - alfiyyat-al-iraqi
  ids:
    openiti: 0902Sakhawi.FathMughith
  review:
    status: model-labelled

- id: al-maqasid-al-hasana
  name:
    ar: المقاصد الحسنة في بيان كثير من الأحاديث المشتهرة على الألسنة
    en: al-Maqasid al-Hasana
    translit: al-Maqāṣid al-ḥasanah fī bayān kathīr min al-aḥādīth al-mushtahirah ʻalá al-alsinah
  genres:
    - takhrij
  prominence: 4
  aliases:
    short-title:
      - المقاصد الحسنة
    english-gloss:
      - The Good Purposes
  editions:
    - shamela: 23177
      editor: الخشت
      publisher: دار الكتاب العربي
      canonical: true
      reason: A widely cited printing.
    - shamela: 1263
      editor: الغماري
    - shamela: 1266
      publisher: الميمنية
  ids:
    openiti: 0902Sakhawi.MaqasidHasana
  review:
    status: model-labelled

- id: al-daw-al-lami
  name:
    ar: الضوء اللامع لأهل القرن التاسع
    en: al-Daw al-Lami
    translit: al-Ḍawʼ al-lāmiʻ li-ahl al-qarn al-tāsiʻ
  genres:
    - biography
  prominence: 4
  aliases:
    short-title:
      - الضوء اللامع
    english-gloss:
      - The Shining Light on the People of the Ninth Century
      - The Brilliant Light
  editions:
    - shamela: 6675
  ids:
    openiti: 0902Sakhawi.DawLamic
  review:
    status: model-labelled

- id: al-qawl-al-badi
  name:
    ar: القول البديع في الصلاة على الحبيب الشفيع
    en: al-Qawl al-Badi
    translit: al-Qawl al-badīʻ fī al-ṣalāh ʻalá al-ḥabīb al-shafīʻ
  genres:
    - piety
  prominence: 3
  aliases:
    short-title:
      - القول البديع
  editions:
    - shamela: 1391
      publisher: دار الريان للتراث
  ids:
    openiti: 0902Sakhawi.QawlBadic
  review:
    status: model-labelled

- id: al-ilan-bi-al-tawbikh
  name:
    ar: الإعلان بالتوبيخ لمن ذم أهل التوريخ
    en: al-I'lan bi al-Tawbikh
    translit: al-Iʻlān bi-al-tawbīkh li-man dhamma ahl al-tawrīkh
  genres:
    - history
  prominence: 3
  aliases:
    short-title:
      - الإعلان بالتوبيخ
    full-title:
      - الإعلان بالتوبيخ لمن ذم التاريخ
    english-title:
      - The Open Denunciation of the Adverse Critics of the Historians
  editions:
    - shamela: 34
      editor: الظفيري
  ids:
    openiti: 0902Sakhawi.IclanBiTawbikh
  review:
    status: model-labelled

- id: al-jawahir-wa-al-durar
  name:
    ar: الجواهر والدرر في ترجمة شيخ الإسلام ابن حجر
    en: al-Jawahir wa al-Durar
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - الجواهر والدرر
  editions:
    - shamela: 17372
  ids:
    openiti: 0902Sakhawi.JawahirWaDurar
  review:
    status: model-labelled

- id: al-tuhfa-al-latifa
  name:
    ar: التحفة اللطيفة في تاريخ المدينة الشريفة
    en: al-Tuhfa al-Latifa
  genres:
    - biography
    - history
  prominence: 2
  aliases:
    short-title:
      - التحفة اللطيفة
  editions:
    - shamela: 1050
      publisher: مركز دراسات المدينة
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 7434
      publisher: العلمية
  ids:
    openiti: 0902Sakhawi.TuhfaLatifa
  review:
    status: model-labelled

- id: istijlab-irtiqa-al-ghuraf
  name:
    ar: استجلاب ارتقاء الغرف بحب أقرباء الرسول وذوي الشرف
    en: Istijlab Irtiqa al-Ghuraf
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 151203
  ids:
    openiti: 0902Sakhawi.Istijlab
  review:
    status: model-labelled

- id: al-ajwiba-al-mardiyya
  name:
    ar: الأجوبة المرضية فيما سئل السخاوي عنه من الأحاديث النبوية
    en: al-Ajwiba al-Mardiyya
  genres:
    - takhrij
  prominence: 2
  editions:
    - shamela: 17878
  ids:
    openiti: 0902Sakhawi.AjwibaMurdiyya
  review:
    status: model-labelled

- id: al-intihad-fi-khatm-al-shifa
  name:
    ar: الانتهاض في ختم الشفا لعياض
    en: al-Intihad fi Khatm al-Shifa
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 17908
  relations:
    study-of:
      - al-shifa-qadi-iyad
  ids:
    openiti: 0902Sakhawi.Intihad
  review:
    status: model-labelled

- id: al-buldaniyyat-shams-al-din-al-sakhawi
  name:
    ar: البلدانيات
    en: al-Buldaniyyat
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 3576
      editor: حسام بن محمد القطان
      publisher: دار العطاء
  ids:
    openiti: 0902Sakhawi.Buldaniyyat
  review:
    status: model-labelled

- id: al-tajrid-ala-al-tanqih
  name:
    ar: التجريد على التنقيح
    en: al-Tajrid ala al-Tanqih
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 132964
  ids:
    openiti: 0902Sakhawi.TajridCalaTanqih
  review:
    status: model-labelled

- id: iltimas-al-sad-fi-al-wafa-bi-al-wad
  name:
    ar: التماس السعد في الوفاء بالوعد
    en: Iltimas al-Sa'd fi al-Wafa bi-l-Wa'd
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 5675
      editor: عبد الله بن عبد الواحد الخميس
      publisher: مكتبة العبيكان
  review:
    status: model-labelled

- id: al-tawdih-al-abhar
  name:
    ar: التوضيح الأبهر لتذكرة ابن الملقن في علم الأثر
    en: al-Tawdih al-Abhar
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 8663
      publisher: مكتبة أضواء السلف
  relations:
    commentary-on:
      - al-tadhkira-fi-ulum-al-hadith
  ids:
    openiti: 0902Sakhawi.TawdihAbhar
  review:
    status: model-labelled

- id: al-sirr-al-maktum-fi-al-farq-bayna-al-malayn
  name:
    ar: السر المكتوم في الفرق بين المالين المحمود والمذموم
    en: al-Sirr al-Maktum fi al-Farq bayna al-Malayn
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 1500
  ids:
    openiti: 0902Sakhawi.SirrMaktum
  review:
    status: model-labelled

- id: al-ghaya-fi-sharh-al-hidaya
  name:
    ar: الغاية في شرح الهداية في علم الرواية
    en: al-Ghaya fi Sharh al-Hidaya
  genres:
    - hadith-sciences
  prominence: 2
  editions:
    - shamela: 5956
      editor: أبو عائش عبد المنعم إبراهيم
      publisher: مكتبة أولاد الشيخ للتراث
  ids:
    openiti: 0902Sakhawi.GhayaFiSharh
  review:
    status: model-labelled

- id: al-fakhr-al-mutawali
  name:
    ar: الفخر المتوالي فيمن انتسب للنبي من الخدم والموالي
    en: al-Fakhr al-Mutawali
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 6585
      editor: مشهور حسن محمود سلمان
      publisher: مكتبة المنار
  ids:
    openiti: 0902Sakhawi.FakhrMutawali
  review:
    status: model-labelled

- id: al-qanaa-fi-ma-yahsun-al-ihata-min-ashrat-al-saa
  name:
    ar: القناعة في ما يحسن الإحاطة من أشراط الساعة
    en: al-Qana'a fi ma Yahsun al-Ihata min Ashrat al-Sa'a
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 127668
  ids:
    openiti: 0902Sakhawi.Qanaca
  review:
    status: model-labelled

- id: al-mutakallimun-fi-al-rijal
  name:
    ar: المتكلمون في الرجال
    en: al-Mutakallimun fi al-Rijal
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 26111
      editor: عبد الفتاح أبو غدة
      publisher: دار البشائر
  ids:
    openiti: 0902Sakhawi.MutakallimunFiRijal
  review:
    status: model-labelled

- id: al-manhal-al-adhb-al-rawi
  name:
    ar: المنهل العذب الروي
    en: al-Manhal al-Adhb al-Rawi
  genres:
    - biography
  prominence: 2
  aliases:
    full-title:
      - المنهل العذب الروي في ترجمة قطب الأولياء النووي
  editions:
    - shamela: 317
  ids:
    openiti: 0902Sakhawi.ManhalCadhb
  review:
    status: model-labelled
