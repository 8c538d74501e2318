- id: al-thaghr-al-bassam-an-maani-al-suwar-allati-yuzawwij-fiha-al-hukkam
  name:
    ar: الثغر البسام عن معاني الصور التي يزوج فيها الحكام
    en: al-Thaghr al-Bassam an Ma'ani al-Suwar Allati Yuzawwij Fiha al-Hukkam
    translit: al-Thaghr al-bassām ʻan maʻānī al-ṣuwar allatī yuzawwij fīhā al-ḥukkām
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/342
      for:
        - author
    - work: idah
      at: 1/345
      for:
        - author
    - work: kahhala
      at: 10/54
      for:
        - name
        - author
    - work: tdv
      at: kurdi-muhammed-b-suleyman
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashif-al-litham
  name:
    ar: كاشف اللثام عن حكم التجرد قبل الميقات بلا إحرام
    en: Kashif al-Litham an Hukm al-Tajarrud Qabla al-Miqat bi-la Ihram
    translit: Kāshif al-lithām ʻan ḥukm al-tajarrud qabla al-mīqāt bi-lā iḥrām
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/342
      for:
        - name
        - author
    - work: idah
      at: 2/257
      for:
        - name
        - author
    - work: tdv
      at: kurdi-muhammed-b-suleyman
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zahr-al-ruba
  name:
    ar: زهر الربى في بيان أحكام الربا
    en: Zahr al-Ruba fi Bayan Ahkam al-Riba
    translit: Zahr al-rubá fī bayān aḥkām al-ribā
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/342
      for:
        - author
      says:
        name: زهر الربا في بيان احكام الربى
    - work: idah
      at: 1/617
      for:
        - author
      says:
        name: زهر الربا في بيان احكام الربا
    - work: tdv
      at: kurdi-muhammed-b-suleyman
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hawashi-al-madaniyya
  name:
    ar: الحواشي المدنية على شرح المقدمة الحضرمية
    en: al-Hawashi al-Madaniyya ala Sharh al-Muqaddima al-Hadramiyya
  genres:
    - shafii-fiqh
  prominence: 2
  aliases:
    short-title:
      - الحواشي المدنية
  relations:
    gloss-on:
      - al-minhaj-al-qawim
  sources:
    - work: kahhala
      at: 10/54
      for:
        - name
        - author
    - work: hadiyya
      at: 2/342
      for:
        - name
        - author
    - work: idah
      at: 1/423
      for:
        - name
        - author
    - work: tdv
      at: kurdi-muhammed-b-suleyman
      for:
        - name
        - author
  review:
    status: model-labelled

- id: uqud-al-durar-fi-bayan-mustalahat-tuhfat-ibn-hajar
  name:
    ar: عقود الدرر في بيان مصطلحات تحفة ابن حجر
    en: Uqud al-Durar fi Bayan Mustalahat Tuhfat Ibn Hajar
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 10/54
      for:
        - name
        - author
    - work: idah
      at: 2/113
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durra-al-bahiyya-fi-jawab-al-asila-al-jawiyya
  name:
    ar: الدرة البهية في جواب الأسئلة الجاوية
    en: al-Durra al-Bahiyya fi Jawab al-As'ila al-Jawiyya
  genres:
    - fatwas
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/342
      for:
        - name
        - author
    - work: idah
      at: 1/456
      for:
        - author
  review:
    status: model-labelled

- id: fath-al-qadir-bi-ikhtisar-mutaalliqat-nusuk-al-ajir
  name:
    ar: فتح القدير باختصار متعلقات نسك الأجير
    en: Fath al-Qadir bi-Ikhtisar Muta'alliqat Nusuk al-Ajir
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/342
      for:
        - name
        - author
    - work: idah
      at: 2/168
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fawaid-al-madaniyya-fiman-yufta
  name:
    ar: الفوائد المدنية فيمن يفتى بقوله من أئمة الشافعية
    en: al-Fawa'id al-Madaniyya fiman Yufta bi-Qawlihi min A'immat al-Shafi'iyya
  genres:
    - shafii-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/342
      for:
        - author
      says:
        name: الفوائد البهية فيمن يفتى بقوله من أئمة الشافعية
    - work: idah
      at: 2/204
      for:
        - author
      says:
        name: الفوائد البهية فيمن يفتى بقوله من ائمة الشافعية
  review:
    status: model-labelled
