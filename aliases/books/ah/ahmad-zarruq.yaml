- id: qawaid-al-tasawwuf
  name:
    ar: قواعد التصوف
    en: Qawa'id al-Tasawwuf
    translit: Qawāʻid al-taṣawwuf
  genres:
    - sufism
  prominence: 3
  aliases:
    english-gloss:
      - The Principles of Sufism
  sources:
    - work: hadiyya
      at: 1/136
      for:
        - author
    - work: kahhala
      at: 1/155
      for:
        - author
  review:
    status: model-labelled

- id: sharh-al-risala-zarruq
  name:
    ar: شرح زروق على متن الرسالة
    en: Sharh Zarruq ala Matn al-Risala
  genres:
    - maliki-fiqh
  prominence: 2
  aliases:
    popular-name:
      - شرح زروق على الرسالة
  editions:
    - shamela: 14556
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1427/2006
      volumes: 2
  relations:
    commentary-on:
      - risalat-ibn-abi-zayd
  ids:
    openiti: 0899ZarruqShihabDinFasi.SharhZarruqCalaMatnRisala
  sources:
    - work: openiti
      at: 0899ZarruqShihabDinFasi.SharhZarruqCalaMatnRisala
      for:
        - author
    - work: shamela
      at: "14556"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: uddat-al-murid-al-sadiq
  name:
    ar: عدة المريد الصادق
    en: Uddat al-Murid al-Sadiq
  genres:
    - sufism
  prominence: 2
  editions:
    - shamela: 123663
      editor: الصادق بن عبد الرحمن الغرياني
      publisher: دار ابن حزم
      year: 1427/2006
  ids:
    openiti: 0899ZarruqShihabDinFasi.CuddatMurid
  sources:
    - work: hadiyya
      at: 1/136
      for:
        - author
  review:
    status: model-labelled

- id: al-nasiha-al-kafiya
  name:
    ar: النصيحة الكافية لمن خصه الله بالعافية
    en: al-Nasiha al-Kafiya
  genres:
    - piety
  prominence: 2
  editions:
    - shamela: 258
  ids:
    openiti: 0899ZarruqShihabDinFasi.NasihaKafiya
  sources:
    - work: kashf
      at: 2/1958
      for:
        - author
    - work: hadiyya
      at: 1/137
      for:
        - author
  review:
    status: model-labelled

- id: safinat-al-naja-li-ahmad-zarruq
  name:
    ar: سفينة النجا لأحمد زروق
    en: Safinat al-Naja li-Ahmad Zarruq
    translit: Safīnat al-najā li-Aḥmad Zarrūq
  genres:
    - piety
  prominence: 2
  aliases:
    popular-name:
      - الوظيفة الزروقية
  sources:
    - work: hadiyya
      at: 1/136
      for:
        - name
        - author
    - work: idah
      at: 2/18
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-muqaddima-al-waghlisiyya-li-ahmad-zarruq
  name:
    ar: شرح المقدمة الوغليسية لأحمد زروق
    en: Sharh al-Muqaddima al-Waghlisiyya li-Ahmad Zarruq
    translit: Sharḥ al-Muqaddimah al-Waghlīsīyah li-Aḥmad Zarrūq
  genres:
    - maliki-fiqh
  prominence: 2
  ids:
    openiti: 0899ZarruqShihabDinFasi.SharhCalaMuqaddimaWaghlisiyya
  sources:
    - work: openiti
      at: 0899ZarruqShihabDinFasi.SharhCalaMuqaddimaWaghlisiyya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ianat-al-mutawajjih-al-miskin
  name:
    ar: إعانة المتوجه المسكين إلى طريق الفتح والتمكين
    en: I'anat al-Mutawajjih al-Miskin ila Tariq al-Fath wa-l-Tamkin
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/136
      for:
        - author
      says:
        name: اعانة المتوجه المسكين على طريق الفتح والتمكين
    - work: idah
      at: 1/97
      for:
        - author
      says:
        name: اعانة المتوجه المسكين على طريق الفتح والتمكين
  review:
    status: model-labelled

- id: al-jami-li-jumal-min-al-fawaid-wa-l-manafi
  name:
    ar: الجامع لجمل من الفوائد والمنافع
    en: al-Jami li-Jumal min al-Fawa'id wa-l-Manafi
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/136
      for:
        - name
        - author
    - work: idah
      at: 1/357
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-futuhat-al-rahmaniyya
  name:
    ar: الفتوحات الرحمانية في حل ألفاظ الحكم العطائية
    en: al-Futuhat al-Rahmaniyya fi Hall Alfaz al-Hikam al-Ata'iyya
  genres:
    - sufism
  prominence: 1
  relations:
    commentary-on:
      - al-hikam-al-ataiyya
  sources:
    - work: hadiyya
      at: 1/137
      for:
        - name
        - author
    - work: idah
      at: 2/177
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-uns-fi-sharh-uyub-al-nafs
  name:
    ar: الأنس في شرح عيوب النفس
    en: al-Uns fi Sharh Uyub al-Nafs
  genres:
    - sufism
  prominence: 1
  relations:
    commentary-on:
      - uyub-al-nafs
  sources:
    - work: hadiyya
      at: 1/137
      for:
        - name
        - author
    - work: idah
      at: 2/274
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mafatih-al-izz-wa-l-nasr
  name:
    ar: مفاتيح العز والنصر في التنبيه على بعض ما يتعلق بحزب البحر
    en: Mafatih al-Izz wa-l-Nasr fi al-Tanbih ala Ba'd Ma Yata'allaq bi-Hizb al-Bahr
  genres:
    - sufism
  prominence: 1
  relations:
    commentary-on:
      - hizb-al-bahr
  sources:
    - work: hadiyya
      at: 1/137
      for:
        - author
      says:
        name: مفاتيح العز والنصر في التنبيه على ما يتعلق بحزب البحر
    - work: idah
      at: 2/521
      for:
        - name
        - author
  review:
    status: model-labelled

- id: miftah-al-fadail-wa-l-niam
  name:
    ar: مفتاح الفضائل والنعم في الكلام على بعض ما يتعلق بالحكم
    en: Miftah al-Fada'il wa-l-Ni'am fi al-Kalam ala Ba'd Ma Yata'allaq bi-l-Hikam
  genres:
    - sufism
  prominence: 1
  relations:
    commentary-on:
      - al-hikam-al-ataiyya
  sources:
    - work: hadiyya
      at: 1/137
      for:
        - author
      says:
        name: مفتاح الفضائل والنعم في الكلام على ما يتعلق بالحكم
    - work: idah
      at: 2/526
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ightinam-al-fawaid
  name:
    ar: اغتنام الفوائد في التنبيه على معاني قواعد العقائد
    en: Ightinam al-Fawa'id fi al-Tanbih ala Ma'ani Qawa'id al-Aqa'id
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 1/155
      for:
        - name
        - author
  review:
    status: model-labelled
