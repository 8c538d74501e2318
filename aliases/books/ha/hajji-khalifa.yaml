- id: kashf-al-zunun
  name:
    ar: كشف الظنون عن أسامي الكتب والفنون
    en: Kashf al-Zunun
    translit: Kashf al-ẓunūn ʻan asāmī al-kutub wa-al-funūn
  genres:
    - bibliography
  prominence: 4
  aliases:
    short-title:
      - كشف الظنون
    english-gloss:
      - The Removal of Doubt from the Names of Books and the Arts
      - Lexicon Bibliographicum et Encyclopaedicum
  translations:
    - language: tr
      title: Keşfü'z-Zunûn
  editions:
    - shamela: 2118
      place: إسطنبول
      canonical: true
      reason: The Istanbul printing, whose volume and column numbers are usually cited.
    - shamela: 259
      publisher: دار الفرقان
    - editor: Gustav Flügel
      year: 1835-1858 CE
      volumes: 7
  ids:
    openiti: 1067HajjiKhalifa.KashfZunun
  sources:
    - work: hadiyya
      at: 2/441
      for:
        - name
        - author
    - work: kahhala
      at: 12/262
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sullam-al-wusul-hajji-khalifa
  name:
    ar: سلم الوصول إلى طبقات الفحول
    en: Sullam al-Wusul ila Tabaqat al-Fuhul
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 19199
      editor: محمود عبد القادر الأرناؤوط
      publisher: مكتبة إرسيكا
      place: إسطنبول
      year: 2010 CE
      volumes: 6
  ids:
    openiti: 1067HajjiKhalifa.SullamWusul
  sources:
    - work: hadiyya
      at: 2/440
      for:
        - name
        - author
    - work: kahhala
      at: 12/262
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mizan-al-haqq-hajji-khalifa
  name:
    ar: ميزان الحق في اختيار الأحق
    en: Mizan al-Haqq fi Ikhtiyar al-Ahaqq
  language: ota
  genres:
    - general
  prominence: 2
  aliases:
    short-title:
      - ميزان الحق
    english-title:
      - The Balance of Truth
  sources:
    - work: hadiyya
      at: 2/441
      for:
        - name
        - author
    - work: kahhala
      at: 12/262
      for:
        - author
  review:
    status: model-labelled

- id: jihannuma-hajji-khalifa
  name:
    ar: جهان نما
    en: Jihannuma
  language: ota
  genres:
    - geography
  prominence: 2
  aliases:
    english-title:
      - An Ottoman Cosmography
  sources:
    - work: hadiyya
      at: 2/440
      for:
        - name
        - author
    - work: fihrist
      at: work_10439
      for:
        - name
        - author
  review:
    status: model-labelled

- id: taqwim-al-tawarikh
  name:
    ar: تقويم التواريخ
    en: Taqwim al-Tawarikh
    translit: Taqwīm al-tawārīkh
  language: ota
  genres:
    - history
  prominence: 2
  note: Its tables are in Persian.
  sources:
    - work: kashf
      at: 1/469
      for:
        - name
        - author
        - language
    - work: hadiyya
      at: 2/440
      for:
        - name
        - author
    - work: tdv
      at: katib-celebi
      for:
        - name
        - author
    - work: fihrist
      at: work_10617
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-akhyar-fi-al-hikam-wa-al-amthal-wa-al-ashar
  name:
    ar: تحفة الأخيار في الحكم والأمثال والأشعار
    en: Tuhfat al-Akhyar fi al-Hikam wa-l-Amthal wa-l-Ash'ar
    translit: Tuḥfat al-akhyār fī al-ḥikam wa-al-amthāl wa-al-ashʻār
  genres:
    - literature
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/440
      for:
        - name
        - author
    - work: kahhala
      at: 12/262
      for:
        - name
        - author
    - work: tdv
      at: katib-celebi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ilham-al-muqaddas
  name:
    ar: الإلهام المقدس من الفيض الأقدس
    en: al-Ilham al-Muqaddas min al-Fayd al-Aqdas
    translit: al-Ilhām al-muqaddas min al-fayḍ al-aqdas
  language: ota
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/440
      for:
        - name
        - author
    - work: tdv
      at: katib-celebi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fadhlakat-al-tawarikh
  name:
    ar: فذلكة التواريخ
    en: Fadhlakat al-Tawarikh
    translit: Fadhlakat al-tawārīkh
  genres:
    - history
  prominence: 2
  note: His general history in Arabic, not the Turkish Fezleke on Ottoman history.
  sources:
    - work: tdv
      at: katib-celebi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: lawami-al-nur-hajji-khalifa
  name:
    ar: لوامع النور لحاجي خليفة
    en: Lawami al-Nur li-Hajji Khalifa
  role: translator
  language: ota
  genres:
    - geography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/441
      for:
        - name
        - author
    - work: idah
      at: 2/415
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-kibar-fi-asfar-al-bihar
  name:
    ar: تحفة الكبار في أسفار البحار
    en: Tuhfat al-Kibar fi Asfar al-Bihar
  language: ota
  genres:
    - history
  prominence: 2
  sources:
    - work: kahhala
      at: 12/262
      for:
        - name
        - author
    - work: hadiyya
      at: 2/440
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jami-al-mutun-hajji-khalifa
  name:
    ar: جامع المتون لحاجي خليفة
    en: Jami al-Mutun li-Hajji Khalifa
  genres:
    - compendia
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/440
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dastur-al-amal-li-islah-al-khalal
  name:
    ar: دستور العمل لإصلاح الخلل
    en: Dastur al-Amal li-Islah al-Khalal
  language: ota
  genres:
    - governance
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/440
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rajm-al-rajim-bi-l-sin-wa-l-jim
  name:
    ar: رجم الرجيم بالسين والجيم
    en: Rajm al-Rajim bi-l-Sin wa-l-Jim
  genres:
    - fatwas
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/440
      for:
        - name
        - author
  review:
    status: model-labelled
