- id: al-muhalla
  name:
    ar: المحلى بالآثار
    en: al-Muhalla
    translit: al-Muḥallá bi-al-āthār
  genres:
    - zahiri-fiqh
  prominence: 4
  aliases:
    short-title:
      - المحلى
    english-gloss:
      - The Adorned Treatise
      - The Book Adorned with Traditions
  editions:
    - shamela: 767
      publisher: دار الفكر
      place: بيروت
      volumes: 12
  ids:
    openiti: 0456IbnHazm.MuhallaBiAthar
  sources:
    - work: hadiyya
      at: 1/690
      for:
        - name
        - author
    - work: kahhala
      at: 7/16
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tawq-al-hamama
  name:
    ar: طوق الحمامة
    en: Tawq al-Hamama
    translit: Ṭawq al-ḥamāmah
  genres:
    - literature
  prominence: 5
  aliases:
    full-title:
      - طوق الحمامة في الألفة والألاف
    english-title:
      - The Ring of the Dove
      - The Dove's Neck-Ring
    english-gloss:
      - The Dove's Necklace
      - The Collar of the Dove
  translations:
    - language: fr
      title: Le Collier de la colombe
    - language: de
      title: Das Halsband der Taube
    - language: tr
      title: Güvercin Gerdanlığı
    - language: ru
      title: Ожерелье голубки
    - language: es
      title: El collar de la paloma
  editions:
    - shamela: 10518
      editor: إحسان عباس
      publisher: المؤسسة العربية للدراسات والنشر
      place: بيروت
      year: 1987 CE
      volumes: 1
    - editor: D. K. Pétrof
      publisher: Brill
      place: Leiden
      year: 1914 CE
      volumes: 1
  ids:
    openiti: 0456IbnHazm.TawqHamama
  sources:
    - work: shamela
      at: "10518"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fisal
  name:
    ar: الفصل في الملل والأهواء والنحل
    en: al-Fisal fi al-Milal wa-l-Ahwa wa-l-Nihal
    translit: al-Fiṣal fī al-milal wa-al-ahwāʼ wa-al-niḥal
  genres:
    - sects
  prominence: 4
  aliases:
    short-title:
      - الفصل
      - الفصل في الملل والنحل
    english-gloss:
      - The Book of Distinctions on Religions, Heresies and Sects
      - The Separator concerning Religions, Heresies and Sects
  editions:
    - shamela: 6521
      publisher: مكتبة الخانجي
      place: القاهرة
  ids:
    openiti: 0456IbnHazm.FisalFiMilal
  sources:
    - work: hadiyya
      at: 1/690
      for:
        - author
    - work: kahhala
      at: 7/16
      for:
        - author
  review:
    status: model-labelled

- id: al-ihkam-ibn-hazm
  name:
    ar: الإحكام في أصول الأحكام
    en: al-Ihkam fi Usul al-Ahkam
    translit: al-Iḥkām fī uṣūl al-aḥkām
  genres:
    - usul-al-fiqh
  prominence: 4
  aliases:
    short-title:
      - الإحكام
    english-gloss:
      - Precision in the Principles of Rulings
  editions:
    - shamela: 10432
      editor: أحمد محمد شاكر
      publisher: دار الآفاق الجديدة
      place: بيروت
      volumes: 8
  ids:
    openiti: 0456IbnHazm.IhkamFiUsulAhkam
  sources:
    - work: kashf
      at: 1/21
      for:
        - author
  review:
    status: model-labelled

- id: maratib-al-ijma
  name:
    ar: مراتب الإجماع
    en: Maratib al-Ijma
    translit: Marātib al-ijmāʻ
  genres:
    - general-fiqh
  prominence: 3
  aliases:
    english-gloss:
      - The Degrees of Consensus
  editions:
    - shamela: 12446
      publisher: دار الكتب العلمية
      place: بيروت
  sources:
    - work: shamela
      at: "12446"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jamharat-ansab-al-arab
  name:
    ar: جمهرة أنساب العرب
    en: Jamharat Ansab al-Arab
    translit: Jamharat ansāb al-ʻArab
  genres:
    - genealogy
  prominence: 3
  aliases:
    english-gloss:
      - The Collection of Arab Genealogies
  editions:
    - shamela: 9793
      editor: عبد السلام محمد هارون
      publisher: دار المعارف
      year: 1962 CE
  ids:
    openiti: 0456IbnHazm.JamharatAnsab
  sources:
    - work: hadiyya
      at: 1/690
      for:
        - author
  review:
    status: model-labelled

- id: al-akhlaq-wa-al-siyar
  name:
    ar: الأخلاق والسير في مداواة النفوس
    en: al-Akhlaq wa-l-Siyar
    translit: al-Akhlāq wa-al-siyar fī mudāwāt al-nufūs
  genres:
    - piety
  prominence: 3
  aliases:
    short-title:
      - الأخلاق والسير
      - مداواة النفوس
    english-title:
      - In Pursuit of Virtue
    english-gloss:
      - Morals and Behaviour
      - The Healing of Souls
  translations:
    - language: fr
      title: Épître morale
    - language: es
      title: Los caracteres y la conducta
  editions:
    - shamela: 6874
      publisher: دار الآفاق الجديدة
      place: بيروت
      year: 1399/1979
  ids:
    openiti: 0456IbnHazm.AkhlaqWaSiyar
  sources:
    - work: kashf
      at: 2/1641
      for:
        - author
    - work: hadiyya
      at: 1/690
      for:
        - author
    - work: kahhala
      at: 7/16
      for:
        - author
  review:
    status: model-labelled

- id: jawami-al-sira
  name:
    ar: جوامع السيرة
    en: Jawami al-Sira
    translit: Jawāmiʻ al-sīrah
  genres:
    - sira
  prominence: 3
  aliases:
    full-title:
      - جوامع السيرة النبوية
  editions:
    - shamela: 1036
      editor: إحسان عباس وناصر الدين الأسد
      publisher: دار المعارف
      year: 1950 CE
      canonical: true
      reason: The critical edition of Ihsan Abbas and Nasir al-Din al-Asad.
    - shamela: 9728
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1403/1983
  ids:
    openiti: 0456IbnHazm.JawamicSira
  sources:
    - work: hadiyya
      at: 1/690
      for:
        - author
  review:
    status: model-labelled

- id: hajjat-al-wada-ibn-hazm
  name:
    ar: حجة الوداع
    en: Hajjat al-Wada
  genres:
    - sira
    - fiqh-topics
  prominence: 2
  editions:
    - shamela: 13109
      editor: أبو صهيب الكرمي
      publisher: بيت الأفكار الدولية
      place: الرياض
      year: 1998 CE
  ids:
    openiti: 0456IbnHazm.HajjatWidac
  sources:
    - work: hadiyya
      at: 1/690
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-taqrib-li-hadd-al-mantiq
  name:
    ar: التقريب لحد المنطق
    en: al-Taqrib li-Hadd al-Mantiq
  genres:
    - logic
  prominence: 2
  editions:
    - shamela: 1028
      editor: إحسان عباس
      publisher: دار مكتبة الحياة
      place: بيروت
      year: 1900 CE
  ids:
    openiti: 0456IbnHazm.TaqribLiHaddMantiq
  sources:
    - work: hadiyya
      at: 1/690
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rasail-ibn-hazm
  name:
    ar: رسائل ابن حزم
    en: Rasa'il Ibn Hazm
  genres:
    - compendia
  prominence: 2
  editions:
    - shamela: 1038
      editor: إحسان عباس
      publisher: المؤسسة العربية للدراسات والنشر
      volumes: 4
  ids:
    openiti: 0456IbnHazm.Rasail
  sources:
    - work: openiti
      at: 0456IbnHazm.Rasail
      for:
        - author
    - work: shamela
      at: "1038"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: asma-al-khulafa-wa-al-wulat
  name:
    ar: أسماء الخلفاء والولاة وذكر مددهم
    en: Asma al-Khulafa wa-l-Wulat
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 30050
  review:
    status: model-labelled

- id: asma-al-sahaba-al-ruwat
  name:
    ar: أسماء الصحابة الرواة وما لكل واحد من العدد
    en: Asma al-Sahaba al-Ruwat
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 30044
  review:
    status: model-labelled

- id: ashab-al-futya-min-al-sahaba
  name:
    ar: أصحاب الفتيا من الصحابة ومن بعدهم على مراتبهم في كثرة الفتيا
    en: Ashab al-Futya min al-Sahaba
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 30046
  review:
    status: model-labelled

- id: al-irab-an-al-hayra-wa-al-iltibas
  name:
    ar: الإعراب عن الحيرة والالتباس الموجودين في مذاهب أهل الرأي والقياس
    en: al-I'rab an al-Hayra wa-l-Iltibas
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 33
      editor: محمد بن زين العابدين رستم
      publisher: مكتبة أضواء السلف
      place: الرياض
      year: 1425/2005
      volumes: 3
  sources:
    - work: shamela
      at: "33"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qiraat-al-mashhura-fi-al-amsar
  name:
    ar: القراءات المشهورة في الأمصار الآتية مجيء التواتر
    en: al-Qira'at al-Mashhura fi al-Amsar
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 30043
  review:
    status: model-labelled

- id: al-nasikh-wa-al-mansukh-ibn-hazm
  name:
    ar: الناسخ والمنسوخ
    en: al-Nasikh wa-l-Mansukh
  attribution: spurious
  attribution_note: It is by a namesake, Abu Abd Allah Muhammad ibn Hazm, not by Abu Muhammad Ali ibn Hazm.
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 2216
      editor: عبد الغفار سليمان البنداري
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1406/1986
  ids:
    openiti: 0456IbnHazm.NasikhWaMansukh
  review:
    status: model-labelled

- id: al-nubdha-al-kafiya
  name:
    ar: النبذة الكافية في أحكام أصول الدين
    en: al-Nubdha al-Kafiya
  genres:
    - usul-al-fiqh
  prominence: 2
  aliases:
    popular-name:
      - النبذ في أصول الفقه
  editions:
    - shamela: 6321
      editor: محمد أحمد عبد العزيز
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1405/1985
  ids:
    openiti: 0456IbnHazm.NubdhaKafiya
  sources:
    - work: openiti
      at: 0456IbnHazm.NubdhaKafiya
      for:
        - author
    - work: shamela
      at: "6321"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jumal-futuh-al-islam
  name:
    ar: جمل فتوح الإسلام بعد رسول الله
    en: Jumal Futuh al-Islam
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 30048
  review:
    status: model-labelled

- id: naqt-al-arus
  name:
    ar: نقط العروس
    en: Naqt al-Arus
    translit: Naqṭ al-ʻarūs
  genres:
    - history
  prominence: 2
  ids:
    openiti: 0456IbnHazm.NaqtCarus
  sources:
    - work: kashf
      at: 2/1975
      for:
        - name
        - author
    - work: hadiyya
      at: 1/691
      for:
        - name
        - author
    - work: idah
      at: 2/675
      for:
        - name
        - author
    - work: openiti
      at: 0456IbnHazm.NaqtCarus
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fadl-al-andalus-li-ibn-hazm
  name:
    ar: فضل الأندلس لابن حزم
    en: Fadl al-Andalus li-Ibn Hazm
    translit: Faḍl al-Andalus li-Ibn Ḥazm
  genres:
    - literature
    - bibliography
  prominence: 2
  ids:
    openiti: 0456IbnHazm.FadlAndalus
  sources:
    - work: openiti
      at: 0456IbnHazm.FadlAndalus
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-radd-ala-al-kindi-li-ibn-hazm
  name:
    ar: الرد على الكندي لابن حزم
    en: al-Radd ala al-Kindi li-Ibn Hazm
    translit: al-Radd ʻalá al-Kindī li-Ibn Ḥazm
  attribution: disputed
  attribution_note: Modern scholars doubt that it is his.
  genres:
    - philosophy
  prominence: 2
  ids:
    openiti: 0456IbnHazm.RaddCalaKindi
  sources:
    - work: openiti
      at: 0456IbnHazm.RaddCalaKindi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-risala-al-bahira-li-ibn-hazm
  name:
    ar: الرسالة الباهرة لابن حزم
    en: al-Risala al-Bahira li-Ibn Hazm
    translit: al-Risālah al-bāhirah li-Ibn Ḥazm
  genres:
    - usul-al-fiqh
  prominence: 2
  ids:
    openiti: 0456IbnHazm.RisalaBahira
  sources:
    - work: openiti
      at: 0456IbnHazm.RisalaBahira
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maratib-al-ulum-li-ibn-hazm
  name:
    ar: مراتب العلوم لابن حزم
    en: Maratib al-Ulum li-Ibn Hazm
    translit: Marātib al-ʻulūm li-Ibn Ḥazm
  genres:
    - general
  prominence: 2
  sources:
    - work: kashf
      at: 2/1650
      for:
        - name
        - author
    - work: hadiyya
      at: 1/691
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-radd-ala-ibn-al-naghrila
  name:
    ar: الرد على ابن النغريلة
    en: al-Radd ala Ibn al-Naghrila
    translit: al-Radd ʻalá Ibn al-Naghrīlah
  genres:
    - sects
  prominence: 2
  ids:
    openiti: 0456IbnHazm.RisalaFiRaddCalaIbnNaghrila
  sources:
    - work: openiti
      at: 0456IbnHazm.RisalaFiRaddCalaIbnNaghrila
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ummahat-al-khulafa-li-ibn-hazm
  name:
    ar: أمهات الخلفاء لابن حزم
    en: Ummahat al-Khulafa li-Ibn Hazm
    translit: Ummahāt al-khulafāʼ li-Ibn Ḥazm
  genres:
    - history
  prominence: 2
  ids:
    openiti: 0456IbnHazm.RisalaFiUmmahatKhulafa
  sources:
    - work: openiti
      at: 0456IbnHazm.RisalaFiUmmahatKhulafa
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jami-fi-sahih-al-hadith-bi-ikhtisar-al-asanid
  name:
    ar: الجامع في صحيح الحديث باختصار الأسانيد
    en: al-Jami fi Sahih al-Hadith bi-Ikhtisar al-Asanid
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/690
      for:
        - author
      says:
        name: كتاب الجامع في حد صحيح الحديث باختصار الأسانيد
    - work: idah
      at: 1/356
      for:
        - author
      says:
        name: الجامع في حد صحيح الحديث باختصار الاسانيد
  review:
    status: model-labelled

- id: al-sadi-wa-l-radi
  name:
    ar: الصادع والرادع على من كفر أهل التأويل من فرق المسلمين
    en: al-Sadi wa-l-Radi ala Man Kaffara Ahl al-Ta'wil min Firaq al-Muslimin
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/690
      for:
        - name
        - author
    - work: idah
      at: 2/62
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-iltibas-fima-bayna-ashab-al-zahir-wa-ashab-al-qiyas
  name:
    ar: كشف الالتباس فيما بين أصحاب الظاهر وأصحاب القياس
    en: Kashf al-Iltibas fima bayna Ashab al-Zahir wa-Ashab al-Qiyas
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/690
      for:
        - author
      says:
        name: كشف الالتباس لما بين الظاهرية وأصحاب القياس
    - work: idah
      at: 2/357
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-khisal-al-jamia-li-jumal-sharai-al-islam
  name:
    ar: الخصال الجامعة لجمل شرائع الإسلام
    en: al-Khisal al-Jami'a li-Jumal Shara'i al-Islam
  genres:
    - zahiri-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/690
      for:
        - name
        - author
  review:
    status: model-labelled
