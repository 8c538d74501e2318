- id: kashf-al-khafa
  name:
    ar: كشف الخفاء ومزيل الإلباس
    en: Kashf al-Khafa
    translit: Kashf al-khafāʼ wa-muzīl al-ilbās
  genres:
    - takhrij
  prominence: 4
  aliases:
    short-title:
      - كشف الخفاء
    full-title:
      - كشف الخفاء ومزيل الإلباس عما اشتهر من الأحاديث على ألسنة الناس
    english-gloss:
      - Uncovering the Hidden and Removing Confusion
  editions:
    - shamela: 856
      publisher: مكتبة القدسي
      place: القاهرة
      year: 1351
      canonical: true
      reason: The older printing, whose volume and page numbers are widely cited.
    - shamela: 9576
      editor: عبد الحميد بن أحمد بن يوسف بن هنداوي
      publisher: المكتبة العصرية
      year: 1420/2000
      volumes: 2
  ids:
    openiti: 1162IbnMuammadAbuFidaCajluni.KashfKhafa
  sources:
    - work: idah
      at: 2/359
      for:
        - name
        - author
    - work: hadiyya
      at: 1/221
      for:
        - author
    - work: kahhala
      at: 2/292
      for:
        - name
        - author
    - work: zirikli
      at: العجلوني
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hilyat-ahl-al-fadl-wa-al-kamal
  name:
    ar: حلية أهل الفضل والكمال باتصال الأسانيد بكمل الرجال
    en: Hilyat Ahl al-Fadl wa-l-Kamal bi-Ittisal al-Asanid bi-Kummal al-Rijal
    translit: Ḥilyat ahl al-faḍl wa-al-kamāl bi-ittiṣāl al-asānīd bi-kummal al-rijāl
  genres:
    - bibliography
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/221
      for:
        - author
    - work: idah
      at: 1/420
      for:
        - name
        - author
    - work: kahhala
      at: 2/292
      for:
        - name
        - author
    - work: zirikli
      at: العجلوني
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fayd-al-jari-bi-sharh-sahih-al-bukhari
  name:
    ar: الفيض الجاري بشرح صحيح البخاري
    en: al-Fayd al-Jari bi-Sharh Sahih al-Bukhari
    translit: al-Fayḍ al-jārī bi-sharḥ Ṣaḥīḥ al-Bukhārī
  genres:
    - hadith-commentary
  prominence: 2
  relations:
    commentary-on:
      - sahih-al-bukhari
  sources:
    - work: hadiyya
      at: 1/221
      for:
        - name
        - author
    - work: idah
      at: 2/213
      for:
        - name
        - author
    - work: zirikli
      at: العجلوني
      for:
        - author
  review:
    status: model-labelled

- id: al-fawaid-al-darari
  name:
    ar: الفوائد الدراري في ترجمة الإمام البخاري
    en: al-Fawa'id al-Darari fi Tarjamat al-Imam al-Bukhari
    translit: al-Fawāʼid al-darārī fī tarjamat al-Imām al-Bukhārī
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/221
      for:
        - author
    - work: idah
      at: 2/205
      for:
        - author
    - work: tdv
      at: acluni-ismail-b-muhammed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: asna-al-wasail
  name:
    ar: أسنى الوسائل بشرح الشمائل
    en: Asna al-Wasa'il bi-Sharh al-Shama'il
    translit: Asná al-wasāʼil bi-sharḥ al-Shamāʼil
  genres:
    - sira
  prominence: 2
  relations:
    commentary-on:
      - al-shamail-al-muhammadiyya
  sources:
    - work: hadiyya
      at: 1/221
      for:
        - name
        - author
    - work: idah
      at: 1/83
      for:
        - name
        - author
    - work: tdv
      at: acluni-ismail-b-muhammed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: istirshad-al-mustarshidin
  name:
    ar: استرشاد المسترشدين لفهم الفتح المبين
    en: Istirshad al-Mustarshidin li-Fahm al-Fath al-Mubin
    translit: Istirshād al-mustarshidīn li-fahm al-Fatḥ al-mubīn
  genres:
    - hadith-commentary
  prominence: 2
  relations:
    gloss-on:
      - al-fath-al-mubin-al-haytami
  sources:
    - work: hadiyya
      at: 1/221
      for:
        - name
        - author
    - work: tdv
      at: acluni-ismail-b-muhammed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kawakib-al-munira-al-mujtamia
  name:
    ar: الكواكب المنيرة المجتمعة في تراجم الأئمة المجتهدين الأربعة
    en: al-Kawakib al-Munira al-Mujtami'a fi Tarajim al-A'imma al-Mujtahidin al-Arba'a
    translit: al-Kawākib al-munīrah al-mujtamiʻah fī tarājim al-aʼimmah al-mujtahidīn al-arbaʻah
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/221
      for:
        - name
        - author
    - work: idah
      at: 2/392
      for:
        - name
        - author
    - work: kahhala
      at: 2/292
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fawaid-al-muharrara
  name:
    ar: الفوائد المحررة في شرح مسوغات الابتداء بالنكرة
    en: al-Fawa'id al-Muharrara fi Sharh Musawwighat al-Ibtida bi-l-Nakira
    translit: al-Fawāʼid al-muḥarrarah fī sharḥ musawwighāt al-ibtidāʼ bi-al-nakirah
  genres:
    - grammar
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/221
      for:
        - author
    - work: idah
      at: 2/210
      for:
        - author
    - work: kahhala
      at: 2/292
      for:
        - name
        - author
  review:
    status: model-labelled

- id: isaf-al-talibin
  name:
    ar: إسعاف الطالبين بتفسير كتاب الله المبين
    en: Is'af al-Talibin bi-Tafsir Kitab Allah al-Mubin
    translit: Isʻāf al-ṭālibīn bi-tafsīr Kitāb Allāh al-mubīn
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/221
      for:
        - name
        - author
    - work: idah
      at: 1/78
      for:
        - name
        - author
    - work: kahhala
      at: 2/292
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nasihat-al-ikhwan-fima-yataallaq
  name:
    ar: نصيحة الإخوان فيما يتعلق برجب وشعبان ورمضان
    en: Nasihat al-Ikhwan fima Yata'allaq bi-Rajab wa-Sha'ban wa-Ramadan
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/221
      for:
        - name
        - author
    - work: idah
      at: 2/652
      for:
        - name
        - author
    - work: tdv
      at: acluni-ismail-b-muhammed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: iqd-al-laali-bi-sharh-munfarijat-al-ghazali
  name:
    ar: عقد اللآلي بشرح منفرجة الغزالي
    en: Iqd al-La'ali bi-Sharh Munfarijat al-Ghazali
  genres:
    - poetry
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/221
      for:
        - name
        - author
    - work: idah
      at: 2/110
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-al-mawla-al-jalil-ala-anwar-al-tanzil
  name:
    ar: فتح المولى الجليل على أنوار التنزيل
    en: Fath al-Mawla al-Jalil ala Anwar al-Tanzil
  genres:
    - tafsir
  prominence: 1
  relations:
    gloss-on:
      - tafsir-al-baydawi
  sources:
    - work: hadiyya
      at: 1/221
      for:
        - name
        - author
    - work: idah
      at: 2/175
      for:
        - name
        - author
  review:
    status: model-labelled
