- id: al-sunna-al-khallal
  name:
    ar: السنة
    en: al-Sunna
    translit: al-Sunnah
  genres:
    - creed
  prominence: 3
  primary_hadith: true
  editions:
    - shamela: 1077
      editor: عطية الزهراني
      publisher: دار الراية
      place: الرياض
      year: 1410/1989
      volumes: 7
  ids:
    openiti: 0311AbuBakrKhallal.Sunna
  sources:
    - work: kahhala
      at: 2/166
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ahkam-ahl-al-milal
  name:
    ar: أحكام أهل الملل والردة
    en: Ahkam Ahl al-Milal wa-l-Ridda
  genres:
    - hanbali-fiqh
  prominence: 2
  aliases:
    short-title:
      - أحكام أهل الملل
  editions:
    - shamela: 9428
      editor: سيد كسروي حسن
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1414/1994
      volumes: 1
  ids:
    openiti: 0311AbuBakrKhallal.AhkamAhlMilal
  sources:
    - work: openiti
      at: 0311AbuBakrKhallal.AhkamAhlMilal
      for:
        - author
    - work: shamela
      at: "9428"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ahkam-al-nisa
  name:
    ar: أحكام النساء
    en: Ahkam al-Nisa
  genres:
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 95563
      editor: عمرو عبد المنعم سليم
      publisher: مؤسسة الريان
      place: بيروت
      year: 1423/2002
  review:
    status: model-labelled

- id: al-amr-bi-al-maruf-wa-al-nahy-an-al-munkar-abu-bakr-al-khallal
  name:
    ar: الأمر بالمعروف والنهي عن المنكر
    en: al-Amr bi-l-Ma'ruf wa-l-Nahy an al-Munkar
  genres:
    - hanbali-fiqh
    - hadith-collections
  prominence: 2
  editions:
    - shamela: 8248
      editor: يحيى مراد
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1424/2003
  ids:
    openiti: 0311AbuBakrKhallal.AmrBiMacruf
  sources:
    - work: openiti
      at: 0311AbuBakrKhallal.AmrBiMacruf
      for:
        - author
    - work: shamela
      at: "8248"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hathth-ala-al-tijara
  name:
    ar: الحث على التجارة
    en: al-Hathth ala al-Tijara
  genres:
    - hadith-collections
  prominence: 2
  aliases:
    full-title:
      - الحث على التجارة والصناعة والعمل
  editions:
    - shamela: 8213
      editor: الحداد
      publisher: دار العاصمة
      place: الرياض
      year: 1407
    - shamela: 805
      editor: فواز محمد العوضي
      year: 1443/2022
      canonical: true
      reason: The largest of the rows.
  ids:
    openiti: 0311AbuBakrKhallal.HaththCalaTijara
  sources:
    - work: zirikli
      at: الخلال
      for:
        - name
        - author
    - work: openiti
      at: 0311AbuBakrKhallal.HaththCalaTijara
      for:
        - author
    - work: shamela
      at: "805"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qiraa-inda-al-qubur
  name:
    ar: القراءة عند القبور
    en: al-Qira'a inda al-Qubur
  genres:
    - hanbali-fiqh
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 8271
      editor: يحيى مراد
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1424/2003
  ids:
    openiti: 0311AbuBakrKhallal.QiraaCindaQubur
  sources:
    - work: openiti
      at: 0311AbuBakrKhallal.QiraaCindaQubur
      for:
        - author
    - work: shamela
      at: "8271"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wuquf-wa-al-tarajjul
  name:
    ar: الوقوف والترجل
    en: al-Wuquf wa-l-Tarajjul
  genres:
    - hanbali-fiqh
  prominence: 1
  aliases:
    full-title:
      - الوقوف والترجل من الجامع لمسائل الإمام أحمد بن حنبل
  editions:
    - shamela: 26883
      editor: سيد كسروي حسن
      publisher: دار الكتب العلمية
      year: 1415/1994
  ids:
    openiti: 0311AbuBakrKhallal.WuqufWaTarajjul
  sources:
    - work: openiti
      at: 0311AbuBakrKhallal.WuqufWaTarajjul
      for:
        - author
    - work: shamela
      at: "26883"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tabaqat-ashab-ibn-hanbal
  name:
    ar: طبقات أصحاب ابن حنبل
    en: Tabaqat Ashab Ibn Hanbal
    translit: Ṭabaqāt aṣḥāb Ibn Ḥanbal
  genres:
    - biography
  prominence: 2
  sources:
    - work: zirikli
      at: الخلال
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-ilal-abu-bakr-al-khallal
  name:
    ar: كتاب العلل لأبي بكر الخلال
    en: Kitab al-Ilal li-Abi Bakr al-Khallal
  genres:
    - hadith-defects
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/57
      for:
        - name
        - author
  review:
    status: model-labelled
