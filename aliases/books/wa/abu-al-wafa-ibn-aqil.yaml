- id: al-wadih-fi-usul-al-fiqh
  name:
    ar: الواضح في أصول الفقه
    en: al-Wadih fi Usul al-Fiqh
    translit: al-Wāḍiḥ fī uṣūl al-fiqh
  genres:
    - usul-al-fiqh
  prominence: 3
  editions:
    - shamela: 122232
      editor: عبد الله بن عبد المحسن التركي
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1420/1999
      volumes: 5
  ids:
    openiti: 0513AbuWafaIbnCaqil.WadihFiUsulFiqh
  sources:
    - work: kahhala
      at: 7/151
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-funun-ibn-aqil
  name:
    ar: كتاب الفنون
    en: Kitab al-Funun
  genres:
    - compendia
  prominence: 2
  editions:
    - shamela: 18285
  ids:
    openiti: 0513AbuWafaIbnCaqil.Funun
  sources:
    - work: kashf
      at: 2/1447
      for:
        - name
        - author
    - work: hadiyya
      at: 1/695
      for:
        - name
        - author
    - work: kahhala
      at: 7/151
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tadhkira-fi-al-fiqh
  name:
    ar: التذكرة في الفقه على مذهب الإمام أحمد
    en: al-Tadhkira fi al-Fiqh
  genres:
    - hanbali-fiqh
  prominence: 2
  editions:
    - shamela: 17363
      editor: ناصر بن سعود بن عبد الله السلامة وبمحكمة عفيف
      publisher: دار إشبيليا
      place: الرياض
      year: 1422/2001
  ids:
    openiti: 0513AbuWafaIbnCaqil.TadhkiraFiFiqh
  sources:
    - work: openiti
      at: 0513AbuWafaIbnCaqil.TadhkiraFiFiqh
      for:
        - author
    - work: shamela
      at: "17363"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fusul-al-adab-wa-makarim-al-akhlaq
  name:
    ar: فصول الآداب ومكارم الأخلاق المشروعة
    en: Fusul al-Adab wa-Makarim al-Akhlaq
  genres:
    - piety
  prominence: 2
  aliases:
    short-title:
      - فصول الآداب
  editions:
    - shamela: 17130
      editor: عبد السلام بن سالم السحيمي
      publisher: مكتبة أضواء السلف
      place: الرياض
      year: 1422/2002
  ids:
    openiti: 0513AbuWafaIbnCaqil.FusulAdab
  sources:
    - work: openiti
      at: 0513AbuWafaIbnCaqil.FusulAdab
      for:
        - author
    - work: shamela
      at: "17130"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-intisar-li-ahl-al-hadith-li-abi-al-wafa-ibn-aqil
  name:
    ar: الانتصار لأهل الحديث لأبي الوفاء ابن عقيل
    en: al-Intisar li-Ahl al-Hadith li-Abi al-Wafa ibn Aqil
    translit: al-Intiṣār li-ahl al-ḥadīth li-Abī al-Wafāʼ ibn ʻAqīl
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/695
      for:
        - name
        - author
    - work: idah
      at: 1/130
      for:
        - name
        - author
    - work: kahhala
      at: 7/151
      for:
        - name
        - author
    - work: tdv
      at: ibn-akil-ebul-vefa
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tafdil-al-ibadat
  name:
    ar: تفضيل العبادات على نعيم الجنات
    en: Tafdil al-Ibadat ala Na'im al-Jannat
    translit: Tafḍīl al-ʻibādāt ʻalá naʻīm al-jannāt
  genres:
    - piety
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/695
      for:
        - name
        - author
    - work: idah
      at: 1/312
      for:
        - name
        - author
    - work: kahhala
      at: 7/151
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fusul-abu-al-wafa-ibn-aqil
  name:
    ar: الفصول لأبي الوفاء ابن عقيل
    en: al-Fusul li-Abi al-Wafa Ibn Aqil
  genres:
    - hanbali-fiqh
  prominence: 2
  sources:
    - work: kahhala
      at: 7/151
      for:
        - name
        - author
  review:
    status: model-labelled
