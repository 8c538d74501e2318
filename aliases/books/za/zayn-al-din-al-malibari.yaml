- id: fath-al-muin
  name:
    ar: فتح المعين بشرح قرة العين بمهمات الدين
    en: Fath al-Mu'in
    translit: Fatḥ al-Muʻīn bi-sharḥ Qurrat al-ʻayn bi-muhimmāt al-dīn
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - فتح المعين
  editions:
    - shamela: 11327
      publisher: دار ابن حزم
  ids:
    openiti: 0987ZaynDinMalibari.FathMucin
  sources:
    - work: kahhala
      at: 4/193
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-mujahidin
  name:
    ar: تحفة المجاهدين
    en: Tuhfat al-Mujahidin
  genres:
    - history
  prominence: 2
  aliases:
    full-title:
      - تحفة المجاهدين في بعض أخبار البرتغاليين
    english-gloss:
      - Gift to the Holy Warriors
  sources:
    - work: kahhala
      at: 4/194
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-istidad-li-al-mawt-wa-sual-al-qabr
  name:
    ar: الاستعداد للموت وسؤال القبر
    en: al-Isti'dad li-l-Mawt wa-Su'al al-Qabr
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 483
      editor: أبو المنذر سعد كريم الدرعمي
      publisher: دار ابن خلدون
  ids:
    openiti: 0987ZaynDinMalibari.IsticdadLiMawt
  sources:
    - work: openiti
      at: 0987ZaynDinMalibari.IsticdadLiMawt
      for:
        - author
    - work: shamela
      at: "483"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: irshad-al-ibad-ila-sabil-al-rashad
  name:
    ar: إرشاد العباد إلى سبيل الرشاد
    en: Irshad al-Ibad ila Sabil al-Rashad
    translit: Irshād al-ʻibād ilá sabīl al-rashād
  genres:
    - piety
  prominence: 2
  sources:
    - work: kahhala
      at: 4/193
      for:
        - name
        - author
    - work: tdv
      at: melibari
      for:
        - name
        - author
  review:
    status: model-labelled
