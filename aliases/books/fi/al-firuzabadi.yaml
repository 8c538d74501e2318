- id: al-qamus-al-muhit
  name:
    ar: القاموس المحيط
    en: al-Qamus al-Muhit
    translit: al-Qāmūs al-muḥīṭ
  genres:
    - dictionaries
  prominence: 4
  aliases:
    short-title:
      - القاموس
    english-gloss:
      - The Surrounding Ocean
      - The Comprehensive Dictionary
  translations:
    - language: tr
      title: Kâmûsu'l-Muhît Tercümesi
  editions:
    - shamela: 7283
  ids:
    openiti: 0817MajdDinFiruzabadi.QamusMuhit
  review:
    status: model-labelled

- id: basair-dhawi-al-tamyiz
  name:
    ar: بصائر ذوي التمييز في لطائف الكتاب العزيز
    en: Basa'ir Dhawi al-Tamyiz
  genres:
    - quranic-sciences
  prominence: 2
  aliases:
    short-title:
      - بصائر ذوي التمييز
  editions:
    - shamela: 9856
      editor: محمد علي النجار
      publisher: المجلس الأعلى للشئون الإسلامية
  ids:
    openiti: 0817MajdDinFiruzabadi.BasairDhawiTamyiz
  review:
    status: model-labelled

- id: tanwir-al-miqbas
  name:
    ar: تنوير المقباس من تفسير ابن عباس
    en: Tanwir al-Miqbas
    translit: Tanwīr al-miqbās min tafsīr Ibn ʻAbbās
  attribution: disputed
  attribution_note: The text is ascribed to Ibn Abbas through al-Kalbi, and circulated long before al-Firuzabadi.
  genres:
    - tafsir
  prominence: 3
  aliases:
    short-title:
      - تنوير المقباس
    popular-name:
      - تفسير ابن عباس
  editions:
    - shamela: 12877
  ids:
    openiti: 0817MajdDinFiruzabadi.TanwirMiqbas
  note: Ascribed to Ibn Abbas and printed as al-Firuzabadi's compilation; both attributions are disputed.
  review:
    status: model-labelled

- id: al-bulgha-fi-tarajim-aimmat-al-nahw-wa-al-lugha
  name:
    ar: البلغة في تراجم أئمة النحو واللغة
    en: al-Bulgha fi Tarajim A'immat al-Nahw wa-l-Lugha
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 9984
      publisher: دار سعد الدين
  ids:
    openiti: 0817MajdDinFiruzabadi.BulghaFiTarajim
  review:
    status: model-labelled

- id: al-qaddab-al-mushtahir
  name:
    ar: القضاب المشتهر على رقاب ابن المطهر
    en: al-Qaddab al-Mushtahir
  genres:
    - sects
  prominence: 1
  aliases:
    popular-name:
      - الرد على الرافضة
  editions:
    - shamela: 37554
      editor: عبد العزيز بن صالح المحمود الشافعي
      publisher: مكتبة الإمام البخاري
  ids:
    openiti: 0817MajdDinFiruzabadi.RaddCalaRafida
  review:
    status: model-labelled

- id: al-maghanim-al-mutaba-fi-maalim-taba
  name:
    ar: المغانم المطابة في معالم طابة
    en: al-Maghanim al-Mutaba fi Ma'alim Taba
  genres:
    - geography
  prominence: 2
  editions:
    - shamela: 1172
  ids:
    openiti: 0817MajdDinFiruzabadi.Maghanim
  review:
    status: model-labelled

- id: tuhfat-al-abih
  name:
    ar: تحفة الأبيه فيمن نسب إلى غير أبيه
    en: Tuhfat al-Abih
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 960
  review:
    status: model-labelled

- id: risala-fi-bayan-ma-lam-yathbut-fihi-hadith-sahih
  name:
    ar: رسالة في بيان ما لم يثبت فيه حديث صحيح
    en: Risala fi Bayan ma lam Yathbut fihi Hadith Sahih
  genres:
    - hadith-defects
  prominence: 1
  editions:
    - shamela: 11760
  ids:
    openiti: 0817MajdDinFiruzabadi.RisalaFiBayan
  review:
    status: model-labelled

- id: sifr-al-saada
  name:
    ar: سفر السعادة
    en: Sifr al-Sa'ada
  genres:
    - sira
  prominence: 2
  editions:
    - shamela: 132416
  ids:
    openiti: 0817MajdDinFiruzabadi.SafarSacada
  review:
    status: model-labelled
