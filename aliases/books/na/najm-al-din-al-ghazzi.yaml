- id: al-kawakib-al-saira
  name:
    ar: الكواكب السائرة بأعيان المئة العاشرة
    en: al-Kawakib al-Sa'ira
    translit: al-Kawākib al-sāʼirah bi-aʻyān al-miʼah al-ʻāshirah
  genres:
    - biography
  prominence: 3
  aliases:
    short-title:
      - الكواكب السائرة
    english-gloss:
      - The Wandering Stars
  editions:
    - shamela: 10912
      editor: خليل المنصور
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1418/1997
      volumes: 3
  ids:
    openiti: 1061NajmDinGhazzi.KawakibSaira
  sources:
    - work: hadiyya
      at: 2/285
      for:
        - author
    - work: kahhala
      at: 11/288
      for:
        - author
    - work: zirikli
      at: نجم الدين الغزي
      for:
        - author
    - work: fihrist
      at: work_10203
      for:
        - author
  review:
    status: model-labelled

- id: itqan-ma-yahsun-min-al-akhbar
  name:
    ar: إتقان ما يحسن من الأخبار الدائرة على الألسن
    en: Itqan ma Yahsun min al-Akhbar
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 1480
      editor: خليل بن محمد العربي
      publisher: دار الفاروق الحديثة
      place: القاهرة
      year: 1415/1995
      volumes: 2
  sources:
    - work: kahhala
      at: 11/288
      for:
        - author
    - work: zirikli
      at: نجم الدين الغزي
      for:
        - author
  review:
    status: model-labelled

- id: husn-al-tanabbuh
  name:
    ar: حسن التنبه لما ورد في التشبه
    en: Husn al-Tanabbuh
  genres:
    - piety
  prominence: 2
  editions:
    - shamela: 14592
      publisher: دار النوادر
      year: 1432/2011
      volumes: 12
  ids:
    openiti: 1061NajmDinGhazzi.HusnTanabbuh
  sources:
    - work: kahhala
      at: 11/288
      for:
        - name
        - author
    - work: zirikli
      at: نجم الدين الغزي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: lutf-al-samar-wa-qatf-al-thamar
  name:
    ar: لطف السمر وقطف الثمر
    en: Lutf al-Samar wa-Qatf al-Thamar
    translit: Luṭf al-samar wa-qaṭf al-thamar
  genres:
    - biography
  prominence: 2
  sources:
    - work: zirikli
      at: نجم الدين الغزي
      for:
        - name
        - author
    - work: fihrist
      at: work_9460
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bulghat-al-wajid
  name:
    ar: بلغة الواجد في ترجمة شيخ الإسلام الوالد
    en: Bulghat al-Wajid fi Tarjamat Shaykh al-Islam al-Walid
    translit: Bulghat al-wājid fī tarjamat Shaykh al-Islām al-wālid
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/285
      for:
        - author
    - work: idah
      at: 1/194
      for:
        - name
        - author
    - work: tdv
      at: necmeddin-el-gazzi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: minbar-al-tawhid-wa-mazhar-al-tafrid
  name:
    ar: منبر التوحيد ومظهر التفريد
    en: Minbar al-Tawhid wa-Mazhar al-Tafrid
    translit: Minbar al-tawḥīd wa-maẓhar al-tafrīd
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/285
      for:
        - name
        - author
    - work: idah
      at: 2/565
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hulla-al-bahiyya
  name:
    ar: الحلة البهية في نظم الآجرومية
    en: al-Hulla al-Bahiyya fi Nazm al-Ajurrumiyya
    translit: al-Ḥullah al-bahīyah fī naẓm al-Ājurrūmīyah
  genres:
    - grammar
  prominence: 1
  relations:
    versification-of:
      - al-ajurrumiyya
  sources:
    - work: hadiyya
      at: 2/285
      for:
        - name
        - author
    - work: idah
      at: 1/418
      for:
        - name
        - author
    - work: kahhala
      at: 11/288
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tuhfa-al-nadiyya
  name:
    ar: التحفة الندية في شرح اللامية الوردية
    en: al-Tuhfa al-Nadiyya fi Sharh al-Lamiyya al-Wardiyya
  genres:
    - poetry
  prominence: 1
  relations:
    commentary-on:
      - lamiyyat-ibn-al-wardi
  sources:
    - work: hadiyya
      at: 2/285
      for:
        - name
        - author
    - work: idah
      at: 1/262
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-laali-al-mujtamia-fi-nazm-khasais-al-juma
  name:
    ar: اللآلي المجتمعة في نظم خصائص الجمعة
    en: al-La'ali al-Mujtami'a fi Nazm Khasa'is al-Jum'a
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/285
      for:
        - name
        - author
    - work: idah
      at: 2/396
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-minha-al-najmiyya-fi-sharh-al-lamha-al-badriyya
  name:
    ar: المنحة النجمية في شرح اللمحة البدرية
    en: al-Minha al-Najmiyya fi Sharh al-Lamha al-Badriyya
  genres:
    - grammar
  prominence: 1
  relations:
    commentary-on:
      - al-lamha-al-badriyya-fi-ilm-al-arabiyya
  sources:
    - work: hadiyya
      at: 2/285
      for:
        - name
        - author
    - work: idah
      at: 2/579
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ham-al-hattan
  name:
    ar: الهمع الهتان في شرح أبيات الجمع للشيخ علوان
    en: al-Ham al-Hattan fi Sharh Abyat al-Jam li-l-Shaykh Alwan
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/285
      for:
        - name
        - author
    - work: idah
      at: 2/729
      for:
        - name
        - author
  review:
    status: model-labelled
