- id: anwar-al-darari
  name:
    ar: أنوار الدراري في مكررات البخاري
    en: Anwar al-Darari fi Mukarrarat al-Bukhari
    translit: Anwār al-darārī fī mukarrarāt al-Bukhārī
  genres:
    - hadith-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/192
      for:
        - name
        - author
    - work: idah
      at: 1/143
      for:
        - name
        - author
    - work: kahhala
      at: 8/317
      for:
        - name
        - author
    - work: tdv
      at: ibn-merzuk-el-hafid
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ightinam-al-fursa
  name:
    ar: اغتنام الفرصة في محادثة عالم قفصة
    en: Ightinam al-Fursa fi Muhadathat Alim Qafsa
    translit: Ightinām al-furṣah fī muḥādathat ʻālim Qafṣah
  genres:
    - fatwas
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/192
      for:
        - name
        - author
    - work: idah
      at: 1/106
      for:
        - name
        - author
    - work: tdv
      at: ibn-merzuk-el-hafid
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rawdat-al-arib-fi-sharh-al-tahdhib
  name:
    ar: روضة الأريب في شرح التهذيب
    en: Rawdat al-Arib fi Sharh al-Tahdhib
  genres:
    - maliki-fiqh
  prominence: 1
  relations:
    commentary-on:
      - tahdhib-al-mudawwana
  sources:
    - work: kahhala
      at: 8/317
      for:
        - name
        - author
    - work: hadiyya
      at: 2/192
      for:
        - name
        - author
    - work: idah
      at: 1/592
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-manza-al-nabil-fi-sharh-mukhtasar-khalil
  name:
    ar: المنزع النبيل في شرح مختصر خليل
    en: al-Manza al-Nabil fi Sharh Mukhtasar Khalil
  genres:
    - maliki-fiqh
  prominence: 1
  relations:
    commentary-on:
      - mukhtasar-khalil
  sources:
    - work: hadiyya
      at: 2/192
      for:
        - name
        - author
    - work: tdv
      at: ibn-merzuk-el-hafid
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nur-al-yaqin-fi-sharh-hadith-awliya-allah-al-muttaqin
  name:
    ar: نور اليقين في شرح حديث أولياء الله المتقين
    en: Nur al-Yaqin fi Sharh Hadith Awliya Allah al-Muttaqin
  genres:
    - hadith-commentary
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/192
      for:
        - name
        - author
    - work: kashf
      at: 2/1984
      for:
        - name
        - author
  review:
    status: model-labelled

- id: izhar-sidq-al-mawadda-fi-sharh-al-burda
  name:
    ar: إظهار صدق المودة في شرح البردة
    en: Izhar Sidq al-Mawadda fi Sharh al-Burda
  genres:
    - poetry
  prominence: 2
  relations:
    commentary-on:
      - qasidat-al-burda
  sources:
    - work: hadiyya
      at: 2/192
      for:
        - author
      says:
        name: إظهار صدق المودة في شرح قصيدة البردة
    - work: idah
      at: 1/96
      for:
        - author
      says:
        name: اظهار صدق المودة في شرح قصيدة البردة
  review:
    status: model-labelled

- id: al-itiraf-fi-dhikr-ma-fi-lafz-abi-hurayra-min-al-insiraf
  name:
    ar: الاعتراف في ذكر ما في لفظ أبي هريرة من الانصراف
    en: al-I'tiraf fi Dhikr Ma fi Lafz Abi Hurayra min al-Insiraf
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/192
      for:
        - name
        - author
    - work: idah
      at: 1/97
      for:
        - author
  review:
    status: model-labelled

- id: al-ayat-al-wadihat-fi-wajh-dalalat-al-mujizat
  name:
    ar: الآيات الواضحات في وجه دلالة المعجزات
    en: al-Ayat al-Wadihat fi Wajh Dalalat al-Mu'jizat
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/192
      for:
        - name
        - author
    - work: idah
      at: 1/7
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-dalil-al-mumi
  name:
    ar: الدليل المومي في ترجيح طهارة الكاغد الرومي
    en: al-Dalil al-Mumi fi Tarjih Taharat al-Kaghad al-Rumi
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/192
      for:
        - author
    - work: idah
      at: 1/480
      for:
        - author
      says:
        name: الدليل المومي في ترجيح طهارات الكاغد الرومي
  review:
    status: model-labelled

- id: al-mafatih-al-qirtasiyya-fi-sharh-al-shaqratisiyya
  name:
    ar: المفاتيح القرطاسية في شرح الشقراطسية
    en: al-Mafatih al-Qirtasiyya fi Sharh al-Shaqratisiyya
  genres:
    - poetry
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/192
      for:
        - author
    - work: idah
      at: 2/521
      for:
        - author
      says:
        name: المفاتيح القراطيسية فى شرح القصيدة الشقراطيسية
  review:
    status: model-labelled

- id: al-muqni-al-shafi
  name:
    ar: المقنع الشافي
    en: al-Muqni al-Shafi
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/192
      for:
        - name
        - author
    - work: idah
      at: 2/548
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nush-al-khalis
  name:
    ar: النصح الخالص في الرد على مدعي رتبة الكامل الناقص
    en: al-Nush al-Khalis fi al-Radd ala Mudda'i Rutbat al-Kamil al-Naqis
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/192
      for:
        - name
        - author
    - work: idah
      at: 2/650
      for:
        - author
  review:
    status: model-labelled
