- id: mazid-al-nima
  name:
    ar: مزيد النعمة لجمع أقوال الأئمة
    en: Mazid al-Ni'ma
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 11577
      editor: عبد الكريم بن صنيتان العمري
  ids:
    openiti: 1170IbnMuhammadMahalliMisri.MazidNicma
  sources:
    - work: idah
      at: 2/471
      for:
        - name
        - author
    - work: hadiyya
      at: 1/326
      for:
        - name
        - author
    - work: zirikli
      at: المحلي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: muntaha-al-iradat-li-jadwal-al-munasakhat
  name:
    ar: منتهى الإرادات لجدول المناسخات
    en: Muntaha al-Iradat li-Jadwal al-Munasakhat
    translit: Muntahá al-irādāt li-jadwal al-munāsakhāt
  genres:
    - inheritance
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/326
      for:
        - name
        - author
    - work: idah
      at: 2/571
      for:
        - name
        - author
    - work: kahhala
      at: 4/57
      for:
        - author
    - work: zirikli
      at: المحلي
      for:
        - author
  review:
    status: model-labelled

- id: fath-rabb-al-bariyya-ala-matn-al-sakhawiyya
  name:
    ar: فتح رب البرية على متن السخاوية
    en: Fath Rabb al-Bariyya ala Matn al-Sakhawiyya
    translit: Fatḥ Rabb al-barīyah ʻalá matn al-Sakhāwīyah
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/326
      for:
        - name
        - author
    - work: idah
      at: 2/163
      for:
        - name
        - author
    - work: zirikli
      at: المحلي
      for:
        - name
        - author
    - work: fihrist
      at: work_7606
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kashf-al-tamm
  name:
    ar: الكشف التام عن إرث ذوي الأرحام
    en: al-Kashf al-Tamm an Irth Dhawi al-Arham
    translit: al-Kashf al-tāmm ʻan irth dhawī al-arḥām
  genres:
    - inheritance
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/326
      for:
        - name
        - author
    - work: idah
      at: 2/357
      for:
        - name
        - author
    - work: kahhala
      at: 4/57
      for:
        - name
        - author
    - work: zirikli
      at: المحلي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-astar-an-masalat-al-iqrar
  name:
    ar: كشف الأستار عن مسألة الإقرار
    en: Kashf al-Astar an Mas'alat al-Iqrar
    translit: Kashf al-astār ʻan masʼalat al-iqrār
  genres:
    - inheritance
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/326
      for:
        - name
        - author
    - work: idah
      at: 2/354
      for:
        - author
    - work: zirikli
      at: المحلي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ifsah-an-aqd-al-nikah
  name:
    ar: الإفصاح عن عقد النكاح
    en: al-Ifsah an Aqd al-Nikah
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 4/57
      for:
        - name
        - author
    - work: hadiyya
      at: 1/326
      for:
        - name
        - author
    - work: idah
      at: 1/108
      for:
        - name
        - author
  review:
    status: model-labelled
