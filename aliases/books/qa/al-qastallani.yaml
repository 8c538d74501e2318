- id: irshad-al-sari
  name:
    ar: إرشاد الساري لشرح صحيح البخاري
    en: Irshad al-Sari
    translit: Irshād al-sārī li-sharḥ Ṣaḥīḥ al-Bukhārī
  genres:
    - hadith-commentary
  prominence: 4
  aliases:
    short-title:
      - إرشاد الساري
    popular-name:
      - شرح القسطلاني
    english-gloss:
      - Guidance for the Night Traveller
  editions:
    - shamela: 21715
      publisher: مطبعة بولاق
      place: بولاق
      canonical: true
      reason: The Bulaq printing, whose volume and page numbers are usually cited.
    - shamela: 21716
      publisher: دار الكتب العلمية
    - shamela: 21701
      publisher: دار عطاءات العلم
  relations:
    commentary-on:
      - sahih-al-bukhari
  ids:
    openiti: 0923AhmadQastallani.IrshadSari
  sources:
    - work: hadiyya
      at: 1/139
      for:
        - author
    - work: kahhala
      at: 2/85
      for:
        - author
  review:
    status: model-labelled

- id: al-mawahib-al-laduniyya
  name:
    ar: المواهب اللدنية بالمنح المحمدية
    en: al-Mawahib al-Laduniyya
    translit: al-Mawāhib al-ladunīyah bi-al-minaḥ al-Muḥammadīyah
  genres:
    - sira
  prominence: 3
  aliases:
    short-title:
      - المواهب اللدنية
  translations:
    - language: tr
      title: Meâlimü'l-Yakîn
  editions:
    - shamela: 23685
      publisher: المكتبة التوفيقية
      place: القاهرة
      volumes: 3
  ids:
    openiti: 0923AhmadQastallani.MawahibLaduniyya
  sources:
    - work: kashf
      at: 2/1896
      for:
        - name
        - author
    - work: hadiyya
      at: 1/139
      for:
        - name
        - author
    - work: kahhala
      at: 2/85
      for:
        - name
        - author
  review:
    status: model-labelled

- id: lataif-al-isharat-al-qastallani
  name:
    ar: لطائف الإشارات لفنون القراءات
    en: Lata'if al-Isharat li-Funun al-Qira'at
  genres:
    - recitation
  prominence: 2
  editions:
    - shamela: 30041
  sources:
    - work: kashf
      at: 2/1551
      for:
        - author
    - work: hadiyya
      at: 1/139
      for:
        - author
  review:
    status: model-labelled

- id: tuhfat-al-sami-wa-al-qari
  name:
    ar: تحفة السامع والقاري بختم صحيح البخاري
    en: Tuhfat al-Sami wa-l-Qari bi-Khatm Sahih al-Bukhari
    translit: Tuḥfat al-sāmiʻ wa-al-qārī bi-khatm Ṣaḥīḥ al-Bukhārī
  genres:
    - hadith-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/366
      for:
        - name
        - author
    - work: hadiyya
      at: 1/139
      for:
        - name
        - author
    - work: tdv
      at: kastallani-ahmed-b-muhammed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-al-dani
  name:
    ar: فتح الداني في شرح حرز الأماني
    en: Fath al-Dani fi Sharh Hirz al-Amani
    translit: Fatḥ al-dānī fī sharḥ Ḥirz al-amānī
  genres:
    - recitation
  prominence: 2
  relations:
    commentary-on:
      - al-shatibiyya
  sources:
    - work: kashf
      at: 2/1232
      for:
        - name
        - author
    - work: hadiyya
      at: 1/139
      for:
        - author
    - work: kahhala
      at: 2/85
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mashariq-al-anwar-al-mudiyya
  name:
    ar: مشارق الأنوار المضية في شرح الكواكب الدرية
    en: Mashariq al-Anwar al-Mudiyya fi Sharh al-Kawakib al-Durriyya
    translit: Mashāriq al-anwār al-muḍīyah fī sharḥ al-Kawākib al-durrīyah
  genres:
    - poetry
  prominence: 2
  relations:
    commentary-on:
      - qasidat-al-burda
  sources:
    - work: kashf
      at: 2/1688
      for:
        - author
    - work: hadiyya
      at: 1/139
      for:
        - author
    - work: idah
      at: 2/484
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-rawd-al-zahir-fi-manaqib-al-shaykh-abd-al-qadir
  name:
    ar: الروض الزاهر في مناقب الشيخ عبد القادر
    en: al-Rawd al-Zahir fi Manaqib al-Shaykh Abd al-Qadir
    translit: al-Rawḍ al-zāhir fī manāqib al-Shaykh ʻAbd al-Qādir
  genres:
    - biography
  prominence: 2
  sources:
    - work: kashf
      at: 1/919
      for:
        - name
        - author
    - work: hadiyya
      at: 1/139
      for:
        - name
        - author
  review:
    status: model-labelled

- id: yaqazat-dhawi-al-itibar
  name:
    ar: يقظة ذوي الاعتبار في موعظة أهل الاعتبار
    en: Yaqazat Dhawi al-I'tibar fi Maw'izat Ahl al-I'tibar
    translit: Yaqaẓat dhawī al-iʻtibār fī mawʻiẓat ahl al-iʻtibār
  genres:
    - piety
  prominence: 1
  sources:
    - work: kashf
      at: 2/2050
      for:
        - author
    - work: hadiyya
      at: 1/139
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kanz-fi-waqf-hamza-wa-hisham
  name:
    ar: الكنز في وقف حمزة وهشام على الهمز
    en: al-Kanz fi Waqf Hamza wa-Hisham ala al-Hamz
    translit: al-Kanz fī waqf Ḥamzah wa-Hishām ʻalá al-hamz
  genres:
    - recitation
  prominence: 2
  sources:
    - work: kashf
      at: 2/1519
      for:
        - name
        - author
    - work: hadiyya
      at: 1/139
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fath-al-mawahibi
  name:
    ar: الفتح المواهبي في مناقب الشاطبي
    en: al-Fath al-Mawahibi fi Manaqib al-Shatibi
    translit: al-Fatḥ al-mawāhibī fī manāqib al-Shāṭibī
  genres:
    - biography
  prominence: 2
  sources:
    - work: kashf
      at: 2/1235
      for:
        - name
        - author
    - work: hadiyya
      at: 1/139
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nafais-al-anfas
  name:
    ar: نفائس الأنفاس في الصحبة واللباس
    en: Nafa'is al-Anfas fi al-Suhba wa-l-Libas
    translit: Nafāʼis al-anfās fī al-ṣuḥbah wa-al-libās
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 2/1965
      for:
        - name
        - author
    - work: hadiyya
      at: 1/139
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nuzhat-al-abrar
  name:
    ar: نزهة الأبرار في مناقب الشيخ أبي العباس أحمد الحرار
    en: Nuzhat al-Abrar fi Manaqib al-Shaykh Abi al-Abbas Ahmad al-Harrar
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/139
      for:
        - author
    - work: kashf
      at: 2/1938
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-laali-al-saniyya
  name:
    ar: اللآلي السنية
    en: al-La'ali al-Saniyya
  genres:
    - recitation
  prominence: 1
  relations:
    commentary-on:
      - al-muqaddima-al-jazariyya
  sources:
    - work: hadiyya
      at: 1/139
      for:
        - name
        - author
    - work: kashf
      at: 2/1534
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nur-al-sati-fi-mukhtasar-al-daw-al-lami
  name:
    ar: النور الساطع في مختصر الضوء اللامع
    en: al-Nur al-Sati fi Mukhtasar al-Daw al-Lami
  genres:
    - biography
  prominence: 1
  relations:
    abridgement-of:
      - al-daw-al-lami
  sources:
    - work: hadiyya
      at: 1/139
      for:
        - name
        - author
    - work: idah
      at: 2/684
      for:
        - name
        - author
  review:
    status: model-labelled
