- id: khizanat-al-adab-ibn-hijja
  name:
    ar: خزانة الأدب وغاية الأرب
    en: Khizanat al-Adab wa-Ghayat al-Arab
  genres:
    - rhetoric
    - literature
  prominence: 2
  aliases:
    short-title:
      - خزانة الأدب
  editions:
    - shamela: 8675
      editor: عصام شقيو
      publisher: دار ومكتبة الهلال
      place: بيروت
      year: 2004 CE
      volumes: 2
  ids:
    openiti: 0837IbnHijjaHamawi.KhizanatAdab
  sources:
    - work: hadiyya
      at: 1/731
      for:
        - name
        - author
    - work: kahhala
      at: 7/133
      for:
        - name
        - author
    - work: zirikli
      at: ابن حجة الحموي
      for:
        - author
  review:
    status: model-labelled

- id: bulugh-al-amal-fi-fann-al-zajal
  name:
    ar: بلوغ الأمل في فن الزجل
    en: Bulugh al-Amal fi Fann al-Zajal
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 567
  ids:
    openiti: 0837IbnHijjaHamawi.BulughAmal
  sources:
    - work: kashf
      at: 1/254
      for:
        - name
        - author
    - work: hadiyya
      at: 1/731
      for:
        - name
        - author
    - work: fihrist
      at: work_449
      for:
        - name
        - author
  review:
    status: model-labelled

- id: thamarat-al-awraq
  name:
    ar: ثمرات الأوراق في المحاضرات
    en: Thamarat al-Awraq
  genres:
    - literature
  prominence: 2
  aliases:
    short-title:
      - ثمرات الأوراق
  editions:
    - shamela: 11056
      publisher: مكتبة الجمهورية العربية
      volumes: 2
  sources:
    - work: kashf
      at: 1/524
      for:
        - name
        - author
    - work: hadiyya
      at: 1/731
      for:
        - name
        - author
    - work: kahhala
      at: 3/67
      for:
        - name
        - author
    - work: zirikli
      at: ابن حجة الحموي
      for:
        - author
    - work: fihrist
      at: work_786
      for:
        - author
  review:
    status: model-labelled

- id: qahwat-al-insha
  name:
    ar: قهوة الإنشاء
    en: Qahwat al-Insha
    translit: Qahwat al-inshāʼ
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 0837IbnHijjaHamawi.QahwatInsha
  sources:
    - work: kashf
      at: 2/1366
      for:
        - name
        - author
    - work: hadiyya
      at: 1/731
      for:
        - name
        - author
    - work: kahhala
      at: 3/67
      for:
        - name
        - author
    - work: zirikli
      at: ابن حجة الحموي
      for:
        - name
        - author
    - work: tdv
      at: ibn-hicce
      for:
        - name
        - author
    - work: fihrist
      at: work_2504
      for:
        - name
        - author
    - work: openiti
      at: 0837IbnHijjaHamawi.QahwatInsha
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bulugh-al-murad
  name:
    ar: بلوغ المراد من الحيوان والنبات والجماد
    en: Bulugh al-Murad min al-Hayawan wa-l-Nabat wa-l-Jamad
    translit: Bulūgh al-murād min al-ḥayawān wa-al-nabāt wa-al-jamād
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 1/254
      for:
        - name
        - author
    - work: hadiyya
      at: 1/731
      for:
        - name
        - author
    - work: kahhala
      at: 3/67
      for:
        - name
        - author
    - work: tdv
      at: ibn-hicce
      for:
        - name
        - author
  review:
    status: model-labelled

- id: buruq-al-ghayth-alladhi-insajama
  name:
    ar: بروق الغيث الذي انسجم في شرح لامية العجم
    en: Buruq al-Ghayth Alladhi Insajama fi Sharh Lamiyyat al-Ajam
    translit: Burūq al-Ghayth alladhī insajama fī sharḥ Lāmīyat al-ʻAjam
  genres:
    - literature
  prominence: 2
  relations:
    commentary-on:
      - lamiyyat-al-ajam
  sources:
    - work: hadiyya
      at: 1/731
      for:
        - name
        - author
    - work: idah
      at: 1/177
      for:
        - name
        - author
    - work: kahhala
      at: 3/67
      for:
        - name
        - author
    - work: tdv
      at: ibn-hicce
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-litham-an-wajh-al-tawriya-wa-al-istikhdam
  name:
    ar: كشف اللثام عن وجه التورية والاستخدام
    en: Kashf al-Litham an Wajh al-Tawriya wa-l-Istikhdam
    translit: Kashf al-lithām ʻan wajh al-tawriyah wa-al-istikhdām
  genres:
    - rhetoric
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/731
      for:
        - name
        - author
    - work: idah
      at: 2/366
      for:
        - name
        - author
    - work: kahhala
      at: 7/133
      for:
        - name
        - author
    - work: tdv
      at: ibn-hicce
      for:
        - name
        - author
  review:
    status: model-labelled

- id: majra-al-sawabiq
  name:
    ar: مجرى السوابق
    en: Majra al-Sawabiq
    translit: Majrá al-sawābiq
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 2/1593
      for:
        - name
        - author
    - work: hadiyya
      at: 1/731
      for:
        - name
        - author
    - work: fihrist
      at: work_5559
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-thamarat-al-shahiyya
  name:
    ar: الثمرات الشهية في الفواكه الحموية والزوائد المصرية
    en: al-Thamarat al-Shahiyya fi al-Fawakih al-Hamawiyya wa-l-Zawa'id al-Misriyya
    translit: al-Thamarāt al-shahīyah fī al-fawākih al-Ḥamawīyah wa-al-zawāʼid al-Miṣrīyah
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/731
      for:
        - name
        - author
    - work: idah
      at: 1/346
      for:
        - name
        - author
    - work: zirikli
      at: ابن حجة الحموي
      for:
        - author
      says:
        name: الثمرات الشهية من الفواكه الحموية
  review:
    status: model-labelled

- id: tahil-al-gharib-li-ibn-hijja-al-hamawi
  name:
    ar: تأهيل الغريب لابن حجة الحموي
    en: Ta'hil al-Gharib li-Ibn Hijja al-Hamawi
  genres:
    - poetry
  prominence: 2
  sources:
    - work: zirikli
      at: ابن حجة الحموي
      for:
        - name
        - author
  review:
    status: model-labelled
