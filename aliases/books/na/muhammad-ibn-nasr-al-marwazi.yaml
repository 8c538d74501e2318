- id: tazim-qadr-al-salat
  name:
    ar: تعظيم قدر الصلاة
    en: Ta'zim Qadr al-Salat
    translit: Taʻẓīm qadr al-ṣalāh
  genres:
    - hadith-collections
    - creed
  prominence: 3
  primary_hadith: true
  editions:
    - shamela: 13087
      editor: عبد الرحمن عبد الجبار الفريوائي
      publisher: مكتبة الدار
      place: المدينة المنورة
      year: 1406
      volumes: 2
  ids:
    openiti: 0294IbnNasrMarwazi.TaczimQadrSalat
  sources:
    - work: kahhala
      at: 12/78
      for:
        - author
  review:
    status: model-labelled

- id: al-sunna-al-marwazi
  name:
    ar: السنة
    en: al-Sunna
  genres:
    - creed
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 13032
      editor: سالم أحمد السلفي
      publisher: مؤسسة الكتب الثقافية
      place: بيروت
      year: 1408
  ids:
    openiti: 0294IbnNasrMarwazi.Sunna
  sources:
    - work: shamela
      at: "13032"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ikhtilaf-al-fuqaha-al-marwazi
  name:
    ar: اختلاف الفقهاء
    en: Ikhtilaf al-Fuqaha
  genres:
    - general-fiqh
  prominence: 2
  aliases:
    popular-name:
      - اختلاف العلماء
  editions:
    - shamela: 2919
      editor: محمد طاهر حكيم
      publisher: مكتبة أضواء السلف
      place: الرياض
      year: 1420/2000
  ids:
    openiti: 0294IbnNasrMarwazi.IkhtilafCulama
  sources:
    - work: shamela
      at: "2919"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wara-li-muhammad-ibn-nasr-al-marwazi
  name:
    ar: الورع لمحمد بن نصر المروزي
    en: al-Wara li-Muhammad ibn Nasr al-Marwazi
    translit: al-Waraʻ li-Muḥammad ibn Naṣr al-Marwazī
  genres:
    - piety
  prominence: 2
  sources:
    - work: kashf
      at: 2/1469
      for:
        - name
        - author
    - work: hadiyya
      at: 2/21
      for:
        - name
        - author
    - work: kahhala
      at: 12/78
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qasama-li-muhammad-ibn-nasr-al-marwazi
  name:
    ar: القسامة لمحمد بن نصر المروزي
    en: al-Qasama li-Muhammad ibn Nasr al-Marwazi
    translit: al-Qasāmah li-Muḥammad ibn Naṣr al-Marwazī
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/21
      for:
        - name
        - author
    - work: idah
      at: 2/322
      for:
        - name
        - author
    - work: kahhala
      at: 12/78
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qiyam-al-layl-li-al-marwazi
  name:
    ar: قيام الليل للمروزي
    en: Qiyam al-Layl li-l-Marwazi
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: kahhala
      at: 12/78
      for:
        - name
        - author
    - work: hadiyya
      at: 2/21
      for:
        - name
        - author
  review:
    status: model-labelled
