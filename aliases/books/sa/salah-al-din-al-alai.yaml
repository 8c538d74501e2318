- id: jami-al-tahsil
  name:
    ar: جامع التحصيل في أحكام المراسيل
    en: Jami al-Tahsil
  genres:
    - hadith-sciences
  prominence: 2
  aliases:
    short-title:
      - جامع التحصيل
  editions:
    - shamela: 25864
      editor: حمدي عبد المجيد السلفي
      publisher: عالم الكتب
  ids:
    openiti: 0761IbnKaykaldiCalai.JamicTahsil
  review:
    status: model-labelled

- id: itharat-al-fawaid-al-majmua
  name:
    ar: إثارة الفوائد المجموعة في الإشارة إلى الفرائد المسموعة
    en: Itharat al-Fawa'id al-Majmu'a
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 22882
      editor: مرزوق بن هياس آل مرزوق الزهراني
      publisher: مكتبة العلوم والحكم
  ids:
    openiti: 0761IbnKaykaldiCalai.ItharatFawaid
  review:
    status: model-labelled

- id: ijmal-al-isaba-fi-aqwal-al-sahaba
  name:
    ar: إجمال الإصابة في أقوال الصحابة
    en: Ijmal al-Isaba fi Aqwal al-Sahaba
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 6347
      editor: محمد سليمان الأشقر
  ids:
    openiti: 0761IbnKaykaldiCalai.IjmalIsaba
  review:
    status: model-labelled

- id: al-tanbihat-al-mujmala
  name:
    ar: التنبيهات المجملة على المواضع المشكلة
    en: al-Tanbihat al-Mujmala
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 10322
      editor: مرزوق بن هياس آل مرزوق الزهراني
      publisher: الجامعة الإسلامية بالمدينة المنورة
  ids:
    openiti: 0761IbnKaykaldiCalai.Tanbihat
  review:
    status: model-labelled

- id: al-fusul-al-mufida-fi-al-waw-al-mazida
  name:
    ar: الفصول المفيدة في الواو المزيدة
    en: al-Fusul al-Mufida fi al-Waw al-Mazida
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 6984
      editor: حسن موسى الشاعر
      publisher: دار البشير
  ids:
    openiti: 0761IbnKaykaldiCalai.FusulMufida
  review:
    status: model-labelled

- id: al-mukhtalitin-salah-al-din-al-alai
  name:
    ar: المختلطين
    en: al-Mukhtalitin
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 25846
      publisher: مكتبة الخانجي
  ids:
    openiti: 0761IbnKaykaldiCalai.Mukhtalitin
  review:
    status: model-labelled

- id: al-musalsalat-al-mukhtasara
  name:
    ar: المسلسلات المختصرة المقدمة أمام المجالس المبتكرة
    en: al-Musalsalat al-Mukhtasara
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 10778
      editor: أحمد أيوب محمد الفياض
  review:
    status: model-labelled

- id: al-naqd-al-sahih
  name:
    ar: النقد الصحيح لما اعترض من أحاديث المصابيح
    en: al-Naqd al-Sahih
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 8602
      editor: عبد الرحيم محمد أحمد القشقري
  relations:
    study-of:
      - masabih-al-sunna
  ids:
    openiti: 0761IbnKaykaldiCalai.NaqdSahih
  review:
    status: model-labelled

- id: bughyat-al-multamis-fi-subaiyyat-hadith-al-imam-malik
  name:
    ar: بغية الملتمس في سباعيات حديث الإمام مالك بن أنس
    en: Bughyat al-Multamis fi Suba'iyyat Hadith al-Imam Malik
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 10826
      editor: حمدي عبد المجيد السلفي
      publisher: عالم الكتب
  ids:
    openiti: 0761IbnKaykaldiCalai.BughyatMultamis
  review:
    status: model-labelled

- id: tahqiq-al-murad-fi-anna-al-nahy-yaqtadi-al-fasad
  name:
    ar: تحقيق المراد في أن النهي يقتضي الفساد
    en: Tahqiq al-Murad fi anna al-Nahy Yaqtadi al-Fasad
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 6355
      editor: إبراهيم محمد السلفيتي
      publisher: دار الكتب الثقافية
  ids:
    openiti: 0761IbnKaykaldiCalai.TahqiqMurad
  review:
    status: model-labelled

- id: tahqiq-munif-al-rutba
  name:
    ar: تحقيق منيف الرتبة لمن ثبت له شريف الصحبة
    en: Tahqiq Munif al-Rutba
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 11088
      editor: عبد الرحيم محمد أحمد القشقري
      publisher: دار العاصمة
  ids:
    openiti: 0761IbnKaykaldiCalai.TahqiqMunifRutba
  review:
    status: model-labelled

- id: juz-fi-tafsir-al-baqiyat-al-salihat
  name:
    ar: جزء في تفسير الباقيات الصالحات
    en: Juz fi Tafsir al-Baqiyat al-Salihat
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 5509
      editor: بدر الزمان محمد شفيع النيبالي
      publisher: مكتبة الإيمان
  ids:
    openiti: 0761IbnKaykaldiCalai.JuzFiTafsirBaqiyat
  review:
    status: model-labelled

- id: majmu-rasail-al-hafiz-al-alai
  name:
    ar: مجموع رسائل الحافظ العلائي
    en: Majmu Rasa'il al-Hafiz al-Ala'i
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 16928
  ids:
    openiti: 0761IbnKaykaldiCalai.MajmucRasail
  review:
    status: model-labelled
