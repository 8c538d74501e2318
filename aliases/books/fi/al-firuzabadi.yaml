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
  sources:
    - work: kashf
      at: 2/1306
      for:
        - name
        - author
    - work: kahhala
      at: 12/118
      for:
        - name
        - author
    - work: zirikli
      at: الفيروزآبادي
      for:
        - name
        - author
    - work: fihrist
      at: work_20811
      for:
        - author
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
      publisher: المجلس الأعلى للشؤون الإسلامية
      place: القاهرة
      volumes: 6
  ids:
    openiti: 0817MajdDinFiruzabadi.BasairDhawiTamyiz
  sources:
    - work: kashf
      at: 1/246
      for:
        - name
        - author
    - work: hadiyya
      at: 2/181
      for:
        - author
    - work: kahhala
      at: 12/118
      for:
        - name
        - author
    - work: zirikli
      at: الفيروزآبادي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tanwir-al-miqbas
  name:
    ar: تنوير المقباس من تفسير ابن عباس
    en: Tanwir al-Miqbas
    translit: Tanwīr al-miqbās min tafsīr Ibn ʻAbbās
  attributed_to:
    - ibn-abbas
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
      publisher: دار الكتب العلمية
  ids:
    openiti: 0817MajdDinFiruzabadi.TanwirMiqbas
  note: Ascribed to Ibn Abbas and printed as al-Firuzabadi's compilation; both attributions are disputed.
  sources:
    - work: kashf
      at: 1/502
      for:
        - name
        - author
    - work: hadiyya
      at: 2/181
      for:
        - author
    - work: zirikli
      at: الفيروزآبادي
      for:
        - name
        - author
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
      year: 1421/2000
  ids:
    openiti: 0817MajdDinFiruzabadi.BulghaFiTarajim
  sources:
    - work: hadiyya
      at: 2/181
      for:
        - name
        - author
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
      year: 1428/2007
  ids:
    openiti: 0817MajdDinFiruzabadi.RaddCalaRafida
  sources:
    - work: shamela
      at: "37554"
      for:
        - author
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
  sources:
    - work: hadiyya
      at: 2/181
      for:
        - name
        - author
    - work: zirikli
      at: الفيروزآبادي
      for:
        - name
        - author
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
      editor: عبد السلام هارون
      publisher: مكتبة مصطفى البابي الحلبي
      year: 1393
  sources:
    - work: shamela
      at: "960"
      for:
        - name
        - author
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
  sources:
    - work: openiti
      at: 0817MajdDinFiruzabadi.RisalaFiBayan
      for:
        - author
    - work: shamela
      at: "11760"
      for:
        - name
        - author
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
      editor: أحمد عبد الرحيم السايح وعمر يوسف حمزة
      publisher: مركز الكتاب
      place: القاهرة
      year: 1417/1997
  ids:
    openiti: 0817MajdDinFiruzabadi.SafarSacada
  sources:
    - work: kashf
      at: 2/991
      for:
        - name
        - author
    - work: hadiyya
      at: 2/181
      for:
        - name
        - author
    - work: zirikli
      at: الفيروزآبادي
      for:
        - name
        - author
  review:
    status: model-labelled
