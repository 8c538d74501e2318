- id: al-udda-fi-usul-al-fiqh
  name:
    ar: العدة في أصول الفقه
    en: al-Udda fi Usul al-Fiqh
    translit: al-ʻUddah fī uṣūl al-fiqh
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    short-title:
      - العدة
  editions:
    - shamela: 22793
  ids:
    openiti: 0458AbuYaclaIbnFarra.CuddaFiUsulFiqh
  review:
    status: model-labelled

- id: al-ahkam-al-sultaniyya-abu-yala
  name:
    ar: الأحكام السلطانية
    en: al-Ahkam al-Sultaniyya
    translit: al-Aḥkām al-sulṭānīyah
  genres:
    - governance
  prominence: 3
  editions:
    - shamela: 22877
      publisher: دار الكتب العلمية
  ids:
    openiti: 0458AbuYaclaIbnFarra.AhkamSultaniyya
  review:
    status: model-labelled

- id: ibtal-al-tawilat
  name:
    ar: إبطال التأويلات لأخبار الصفات
    en: Ibtal al-Ta'wilat
  genres:
    - creed
  prominence: 2
  aliases:
    short-title:
      - إبطال التأويلات
  editions:
    - shamela: 730
      publisher: غراس
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 22921
      editor: محمد بن حمد الحمود النجدي
      publisher: إيلاف
  ids:
    openiti: 0458AbuYaclaIbnFarra.IbtalTawilat
  review:
    status: model-labelled

- id: al-riwayatayn-wa-al-wajhayn
  name:
    ar: الروايتين والوجهين
    en: al-Riwayatayn wa al-Wajhayn
  genres:
    - hanbali-fiqh
  prominence: 2
  editions:
    - shamela: 13246
      canonical: true
      reason: The legal questions, the largest of the three parts printed separately.
    - shamela: 13080
      supplement: true
    - shamela: 1366
      supplement: true
  review:
    status: model-labelled

- id: amali-abi-yala-al-farra
  name:
    ar: أمالي أبي يعلى الفراء
    en: Amali Abi Ya'la al-Farra
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29876
  ids:
    openiti: 0458AbuYaclaIbnFarra.Amali
  review:
    status: model-labelled

- id: al-amr-bi-al-maruf-wa-al-nahy-an-al-munkar-al-qadi-abu-yala
  name:
    ar: الأمر بالمعروف والنهي عن المنكر
    en: al-Amr bi-l-Ma'ruf wa-l-Nahy an al-Munkar
  genres:
    - governance
  prominence: 1
  editions:
    - shamela: 36112
  ids:
    openiti: 0458AbuYaclaIbnFarra.AmrBiMacruf
  review:
    status: model-labelled

- id: al-taliqa-al-kabira
  name:
    ar: التعليقة الكبيرة
    en: al-Ta'liqa al-Kabira
  genres:
    - hanbali-fiqh
  prominence: 2
  aliases:
    popular-name:
      - التعليق الكبير في المسائل الخلافية
  editions:
    - shamela: 127663
      canonical: true
      reason: The earliest of the three parts, from prayer to funerals.
    - shamela: 30057
      supplement: true
    - shamela: 13922
      supplement: true
  ids:
    openiti: 0458AbuYaclaIbnFarra.TacliqKabir
  review:
    status: model-labelled

- id: al-tawakkul-al-qadi-abu-yala
  name:
    ar: التوكل
    en: al-Tawakkul
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 16879
  ids:
    openiti: 0458AbuYaclaIbnFarra.Tawakkul
  review:
    status: model-labelled

- id: rusul-al-muluk
  name:
    ar: رسل الملوك ومن يصلح للرسالة والسفارة
    en: Rusul al-Muluk
  attribution: spurious
  attribution_note: It is by a namesake, Abu Ali al-Husayn ibn Muhammad Ibn al-Farra, not by the Hanbali judge Abu Ya'la.
  genres:
    - governance
  prominence: 2
  aliases:
    short-title:
      - رسل الملوك
  editions:
    - shamela: 7243
      editor: صلاح الدين المنجد
      publisher: دار الكتاب الجديد
  ids:
    openiti: 0458AbuYaclaIbnFarra.RusulMuluk
  review:
    status: model-labelled

- id: sittat-majalis-li-abi-yala-al-farra
  name:
    ar: ستة مجالس لأبي يعلى الفراء
    en: Sittat Majalis li-Abi Ya'la al-Farra
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26579
  review:
    status: model-labelled
