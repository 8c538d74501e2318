- id: al-tajrid-al-sarih
  name:
    ar: التجريد الصريح لأحاديث الجامع الصحيح
    en: al-Tajrid al-Sarih
    translit: al-Tajrīd al-ṣarīḥ li-aḥādīth al-Jāmiʻ al-ṣaḥīḥ
  genres:
    - hadith-collections
  prominence: 3
  aliases:
    short-title:
      - التجريد الصريح
    popular-name:
      - مختصر الزبيدي
      - مختصر صحيح البخاري
      - تجريد البخاري
    english-title:
      - Summarized Sahih al-Bukhari
  translations:
    - language: tr
      title: Sahîh-i Buhârî Muhtasarı Tecrîd-i Sarîh Tercemesi
    - language: fr
      title: Le Sommaire du Sahih al-Boukhari
  editions:
    - shamela: 96283
      editor: حسن عبد المنعم شلبي وكسرى صالح العلي
      publisher: مؤسسة الرسالة ناشرون
      place: دمشق
      year: 1430/2009
      volumes: 1
  relations:
    abridgement-of:
      - sahih-al-bukhari
  ids:
    openiti: 0893IbnAhmadZaynDinSharji.TajridSarih
  sources:
    - work: hadiyya
      at: 1/136
      for:
        - name
        - author
    - work: kahhala
      at: 1/150
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nuzhat-al-ahbab-li-zayn-al-din-al-zabidi
  name:
    ar: نزهة الأحباب لزين الدين الزبيدي
    en: Nuzhat al-Ahbab li-Zayn al-Din al-Zabidi
    translit: Nuzhat al-aḥbāb li-Zayn al-Dīn al-Zabīdī
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 2/1938
      for:
        - name
        - author
    - work: hadiyya
      at: 1/136
      for:
        - name
        - author
    - work: kahhala
      at: 1/150
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fawaid-wa-al-silat-wa-al-awaid
  name:
    ar: الفوائد والصلات والعوائد
    en: al-Fawa'id wa-l-Silat wa-l-Awa'id
    translit: al-Fawāʼid wa-al-ṣilāt wa-al-ʻawāʼid
  genres:
    - piety
  prominence: 2
  sources:
    - work: kashf
      at: 2/1303
      for:
        - name
        - author
    - work: hadiyya
      at: 1/136
      for:
        - name
        - author
    - work: kahhala
      at: 1/150
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tabaqat-al-khawass-ahl-al-sidq-wa-al-ikhlas
  name:
    ar: طبقات الخواص أهل الصدق والإخلاص
    en: Tabaqat al-Khawass Ahl al-Sidq wa-l-Ikhlas
    translit: Ṭabaqāt al-khawāṣṣ ahl al-ṣidq wa-al-ikhlāṣ
  genres:
    - biography
  prominence: 2
  ids:
    openiti: 0893IbnAhmadZaynDinSharji.TabaqatKhawass
  sources:
    - work: hadiyya
      at: 1/136
      for:
        - name
        - author
    - work: kahhala
      at: 1/150
      for:
        - name
        - author
    - work: openiti
      at: 0893IbnAhmadZaynDinSharji.TabaqatKhawass
      for:
        - name
        - author
  review:
    status: model-labelled
