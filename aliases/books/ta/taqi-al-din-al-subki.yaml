- id: fatawa-al-subki
  name:
    ar: فتاوى السبكي
    en: Fatawa al-Subki
    translit: Fatāwá al-Subkī
  genres:
    - fatwas
    - shafii-fiqh
  prominence: 3
  editions:
    - shamela: 11498
      publisher: دار المعرفة
      place: بيروت
      volumes: 2
  ids:
    openiti: 0756TaqiDinSubki.Fatawa
  sources:
    - work: kashf
      at: 2/1223
      for:
        - name
        - author
  review:
    status: model-labelled

- id: takmilat-al-majmu-al-subki
  name:
    ar: تكملة السبكي على المجموع
    en: Takmilat al-Subki ala al-Majmu
  genres:
    - shafii-fiqh
  prominence: 2
  aliases:
    short-title:
      - تكملة المجموع
  editions:
    - shamela: 1022
      publisher: مطبعة التضامن الأخوي
      place: القاهرة
      year: 1348-1352
      canonical: true
      reason: The main text; the other row is a further fragment.
    - shamela: 30083
      supplement: true
  relations:
    continuation-of:
      - al-majmu-sharh-al-muhadhdhab
  sources:
    - work: shamela
      at: "1022"
      for:
        - author
  review:
    status: model-labelled

- id: al-sayf-al-maslul-al-subki
  name:
    ar: السيف المسلول على من سب الرسول
    en: al-Sayf al-Maslul
  genres:
    - fiqh-topics
  prominence: 2
  aliases:
    short-title:
      - السيف المسلول
  editions:
    - shamela: 17816
      editor: إياد أحمد الغوج
      publisher: دار الفتح
      place: عمّان
      year: 1421/2000
  ids:
    openiti: 0756TaqiDinSubki.SayfMaslul
  sources:
    - work: kashf
      at: 2/1018
      for:
        - name
        - author
    - work: hadiyya
      at: 1/721
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shifa-al-siqam
  name:
    ar: شفاء السقام في زيارة خير الأنام
    en: Shifa al-Siqam
    translit: Shifāʼ al-siqām fī ziyārat khayr al-anām
  genres:
    - creed
    - fiqh-topics
  prominence: 3
  aliases:
    short-title:
      - شفاء السقام
  ids:
    openiti: 0756TaqiDinSubki.ShifaSiqam
  sources:
    - work: kashf
      at: 2/1049
      for:
        - author
  review:
    status: model-labelled

- id: ibraz-al-hikam-min-hadith-rufia-al-qalam
  name:
    ar: إبراز الحكم من حديث رفع القلم
    en: Ibraz al-Hikam min Hadith Rufi'a al-Qalam
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 8466
      editor: كيلاني محمد خليفة
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1412/1992
  ids:
    openiti: 0756TaqiDinSubki.IbrazHikam
  sources:
    - work: kashf
      at: 1/3
      for:
        - name
        - author
    - work: hadiyya
      at: 1/721
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fasl-al-maqal-fi-hadaya-al-ummal
  name:
    ar: فصل المقال في هدايا العمال
    en: Fasl al-Maqal fi Hadaya al-Ummal
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 30137
  sources:
    - work: kashf
      at: 2/1353
      for:
        - author
    - work: hadiyya
      at: 1/722
      for:
        - author
  review:
    status: model-labelled

- id: qada-al-arab-fi-asilat-halab
  name:
    ar: قضاء الأرب في أسئلة حلب
    en: Qada al-Arab fi As'ilat Halab
  genres:
    - shafii-fiqh
  prominence: 1
  editions:
    - shamela: 18610
      editor: محمد عالم عبد المجيد الأفغاني
      publisher: المكتبة التجارية
      place: مكة المكرمة
      year: 1413
  ids:
    openiti: 0756TaqiDinSubki.QadaArab
  sources:
    - work: openiti
      at: 0756TaqiDinSubki.QadaArab
      for:
        - author
    - work: shamela
      at: "18610"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: wasiyyat-taqi-al-din-al-subki
  name:
    ar: وصية تقي الدين السبكي لولده محمد
    en: Wasiyyat Taqi al-Din al-Subki
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 17660
      editor: نظام محمد صالح يعقوبي
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1421/2000
  ids:
    openiti: 0756TaqiDinSubki.Wasiyya
  sources:
    - work: shamela
      at: "17660"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hilm-wa-al-anah
  name:
    ar: الحلم والأناه في إعراب غير ناظرين إناه
    en: al-Hilm wa-l-Anah fi I'rab Ghayra Nazirina Inah
    translit: al-Ḥilm wa-al-anāh fī iʻrāb Ghayra nāẓirīna ināh
  genres:
    - grammar
  prominence: 2
  sources:
    - work: kashf
      at: 1/675
      for:
        - author
    - work: hadiyya
      at: 1/721
      for:
        - author
  review:
    status: model-labelled

- id: al-ibtihaj-fi-sharh-al-minhaj
  name:
    ar: الابتهاج في شرح المنهاج
    en: al-Ibtihaj fi Sharh al-Minhaj
    translit: al-Ibtihāj fī sharḥ al-Minhāj
  genres:
    - shafii-fiqh
  prominence: 2
  relations:
    commentary-on:
      - minhaj-al-talibin
  sources:
    - work: hadiyya
      at: 1/721
      for:
        - name
        - author
    - work: kahhala
      at: 7/127
      for:
        - name
        - author
    - work: tdv
      at: subki-takiyyuddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tawali-al-mushriqa
  name:
    ar: الطوالع المشرقة في الوقف على طبقة بعد طبقة
    en: al-Tawali al-Mushriqa fi al-Waqf ala Tabaqa Ba'da Tabaqa
    translit: al-Ṭawāliʻ al-mushriqah fī al-waqf ʻalá ṭabaqah baʻda ṭabaqah
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 2/1117
      for:
        - name
        - author
    - work: hadiyya
      at: 1/722
      for:
        - name
        - author
    - work: kahhala
      at: 7/127
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durr-al-nazim-fi-tafsir-al-quran-al-azim
  name:
    ar: الدر النظيم في تفسير القرآن العظيم
    en: al-Durr al-Nazim fi Tafsir al-Qur'an al-Azim
    translit: al-Durr al-naẓīm fī tafsīr al-Qurʼān al-ʻaẓīm
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: kashf
      at: 1/736
      for:
        - name
        - author
    - work: hadiyya
      at: 1/721
      for:
        - name
        - author
    - work: kahhala
      at: 7/127
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mawahib-al-samadiyya
  name:
    ar: المواهب الصمدية في المواريث الصفدية
    en: al-Mawahib al-Samadiyya fi al-Mawarith al-Safadiyya
    translit: al-Mawāhib al-Ṣamadīyah fī al-mawārīth al-Ṣafadīyah
  genres:
    - inheritance
  prominence: 2
  sources:
    - work: kashf
      at: 2/1896
      for:
        - name
        - author
    - work: hadiyya
      at: 1/722
      for:
        - name
        - author
    - work: kahhala
      at: 7/127
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mana-qawl-al-imam-al-muttalibi-idha-sahha-al-hadith-fa-huwa-madhhabi
  name:
    ar: معنى قول الإمام المطلبي إذا صح الحديث فهو مذهبي
    en: Ma'na Qawl al-Imam al-Muttalibi Idha Sahha al-Hadith fa-Huwa Madhhabi
    translit: Maʻná qawl al-Imām al-Muṭṭalibī idhā ṣaḥḥa al-ḥadīth fa-huwa madhhabī
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/722
      for:
        - name
        - author
    - work: tdv
      at: subki-takiyyuddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ighrid-fi-al-haqiqa-wa-al-majaz-wa-al-kinaya-wa-al-tarid
  name:
    ar: الإغريض في الحقيقة والمجاز والكناية والتعريض
    en: al-Ighrid fi al-Haqiqa wa-l-Majaz wa-l-Kinaya wa-l-Ta'rid
    translit: al-Ighrīḍ fī al-ḥaqīqah wa-al-majāz wa-al-kināyah wa-al-taʻrīḍ
  genres:
    - rhetoric
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/721
      for:
        - name
        - author
    - work: tdv
      at: subki-takiyyuddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durra-al-mudiyya-fi-al-radd-ala-ibn-taymiyya
  name:
    ar: الدرة المضية في الرد على ابن تيمية
    en: al-Durra al-Mudiyya fi al-Radd ala Ibn Taymiyya
    translit: al-Durrah al-muḍīyah fī al-radd ʻalá Ibn Taymīyah
  genres:
    - fiqh-topics
  prominence: 2
  ids:
    openiti: 0756TaqiDinSubki.DurraMudiyya
  sources:
    - work: openiti
      at: 0756TaqiDinSubki.DurraMudiyya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sayf-al-saqil-fi-al-radd-ala-ibn-zafil
  name:
    ar: السيف الصقيل في الرد على ابن زفيل
    en: al-Sayf al-Saqil fi al-Radd ala Ibn Zafil
    translit: al-Sayf al-ṣaqīl fī al-radd ʻalá Ibn Zafīl
  genres:
    - creed
  prominence: 2
  ids:
    openiti: 0756TaqiDinSubki.SayfSaqil
  sources:
    - work: openiti
      at: 0756TaqiDinSubki.SayfSaqil
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tanzil-al-sakina
  name:
    ar: تنزيل السكينة على قناديل المدينة
    en: Tanzil al-Sakina ala Qanadil al-Madina
    translit: Tanzīl al-sakīnah ʻalá qanādīl al-Madīnah
  genres:
    - fiqh-topics
  prominence: 2
  ids:
    openiti: 0756TaqiDinSubki.TanzilSakina
  sources:
    - work: openiti
      at: 0756TaqiDinSubki.TanzilSakina
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ahkam-kull-wa-ma-alayhi-tadullu
  name:
    ar: أحكام كل وما عليه تدل
    en: Ahkam Kull wa-ma Alayhi Tadullu
    translit: Aḥkām kull wa-mā ʻalayhi tadullu
  genres:
    - grammar
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 1/21
      for:
        - author
    - work: hadiyya
      at: 1/721
      for:
        - author
  review:
    status: model-labelled

- id: al-iqtinas-fi-al-farq-bayna-al-hasr-wa-al-qasr-wa-al-ikhtisas
  name:
    ar: الاقتناص في الفرق بين الحصر والقصر والاختصاص
    en: al-Iqtinas fi al-Farq bayna al-Hasr wa-l-Qasr wa-l-Ikhtisas
    translit: al-Iqtināṣ fī al-farq bayna al-ḥaṣr wa-al-qaṣr wa-al-ikhtiṣāṣ
  genres:
    - rhetoric
  prominence: 2
  sources:
    - work: kashf
      at: 1/136
      for:
        - author
      says:
        name: الاقتناص في الفرق بين الحصر والاختصاص
    - work: hadiyya
      at: 1/721
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bay-al-marhun
  name:
    ar: بيع المرهون في غيبة المديون
    en: Bay al-Marhun fi Ghaybat al-Madyun
    translit: Bayʻ al-marhūn fī ghaybat al-madyūn
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 1/265
      for:
        - name
        - author
    - work: hadiyya
      at: 1/721
      for:
        - author
      says:
        name: بيع المرهون في غيبة المرهون في غيبة المديون
  review:
    status: model-labelled

- id: al-tazim-wa-al-minna
  name:
    ar: التعظيم والمنة في لتؤمنن به ولتنصرنه
    en: al-Ta'zim wa-l-Minna fi La-tu'minunna Bihi wa-La-tansurunnahu
    translit: al-Taʻẓīm wa-al-minnah fī La-tuʼminunna bihi wa-la-tanṣurunnahu
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: kashf
      at: 1/422
      for:
        - author
      says:
        name: التعظيم والمنة في تحقيق لتؤمنن به ولتنصرنه
    - work: hadiyya
      at: 1/721
      for:
        - author
      says:
        name: التعظيم والمنة لتحقيق لتؤمنن به ولتنصرنه
  review:
    status: model-labelled

- id: taliat-al-fath-wa-al-nasr
  name:
    ar: طليعة الفتح والنصر في صلاة الخوف والقصر
    en: Tali'at al-Fath wa-l-Nasr fi Salat al-Khawf wa-l-Qasr
    translit: Ṭalīʻat al-fatḥ wa-al-naṣr fī ṣalāt al-khawf wa-al-qaṣr
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 2/1115
      for:
        - name
        - author
    - work: hadiyya
      at: 1/721
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sahm-al-saib
  name:
    ar: السهم الصائب في قبض دين الغائب
    en: al-Sahm al-Sa'ib fi Qabd Dayn al-Gha'ib
    translit: al-Sahm al-ṣāʼib fī qabḍ dayn al-ghāʼib
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 2/1010
      for:
        - name
        - author
    - work: hadiyya
      at: 1/721
      for:
        - name
        - author
  review:
    status: model-labelled

- id: darurat-al-taqdir
  name:
    ar: ضرورة التقدير في تقويم الخمر والخنزير
    en: Darurat al-Taqdir fi Taqwim al-Khamr wa-l-Khinzir
    translit: Ḍarūrat al-taqdīr fī taqwīm al-khamr wa-al-khinzīr
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 2/1087
      for:
        - name
        - author
    - work: hadiyya
      at: 1/721
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tariqa-al-nafia
  name:
    ar: الطريقة النافعة في المساقاة والمخابرة والمزارعة
    en: al-Tariqa al-Nafi'a fi al-Musaqat wa-l-Mukhabara wa-l-Muzara'a
    translit: al-Ṭarīqah al-nāfiʻah fī al-musāqāh wa-al-mukhābarah wa-al-muzāraʻah
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 2/1113
      for:
        - name
        - author
    - work: hadiyya
      at: 1/721
      for:
        - author
  review:
    status: model-labelled

- id: uqud-al-juman-fi-uqud-al-rahn-wa-al-daman
  name:
    ar: عقود الجمان في عقود الرهن والضمان
    en: Uqud al-Juman fi Uqud al-Rahn wa-l-Daman
    translit: ʻUqūd al-jumān fī ʻuqūd al-rahn wa-al-ḍamān
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 2/1154
      for:
        - name
        - author
    - work: hadiyya
      at: 1/722
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ghayth-al-mughdiq
  name:
    ar: الغيث المغدق في ميراث ابن المعتق
    en: al-Ghayth al-Mughdiq fi Mirath ibn al-Mu'tiq
    translit: al-Ghayth al-mughdiq fī mīrāth ibn al-muʻtiq
  genres:
    - inheritance
  prominence: 2
  sources:
    - work: kashf
      at: 2/1214
      for:
        - name
        - author
    - work: hadiyya
      at: 1/722
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-rifda-fi-mana-wahdah
  name:
    ar: الرفدة في معنى وحده
    en: al-Rifda fi Ma'na Wahdah
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/721
      for:
        - name
        - author
    - work: kashf
      at: 1/909
      for:
        - name
        - author
    - work: tdv
      at: subki-takiyyuddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tamhid-fima-yajib-fihi-al-tahdid
  name:
    ar: التمهيد فيما يجب فيه التحديد
    en: al-Tamhid fima Yajib fihi al-Tahdid
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/721
      for:
        - author
      says:
        name: التمهيد في ما يجب فيه التحديد
    - work: tdv
      at: subki-takiyyuddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ihya-al-nufus-fi-sanat-ilqa-al-durus
  name:
    ar: إحياء النفوس في صنعة إلقاء الدروس
    en: Ihya al-Nufus fi San'at Ilqa al-Durus
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/721
      for:
        - name
        - author
    - work: kashf
      at: 1/25
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-itibar-bi-baqa-al-janna-wa-l-nar
  name:
    ar: الاعتبار ببقاء الجنة والنار
    en: al-I'tibar bi-Baqa al-Janna wa-l-Nar
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/721
      for:
        - name
        - author
    - work: kashf
      at: 1/118
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-iqna-fi-tafsir-qawlihi-taala-ma-li-l-zalimin-min-hamim-wa-la-shafi-yuta
  name:
    ar: الإقناع في تفسير قوله تعالى ما للظالمين من حميم ولا شفيع يطاع
    en: al-Iqna fi Tafsir Qawlihi Ta'ala Ma li-l-Zalimin min Hamim wa-la Shafi Yuta
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/721
      for:
        - author
      says:
        name: الاقناع في تفسير ما للظالمين من حميم ولا شفيع يطاع
    - work: kashf
      at: 1/139
      for:
        - author
      says:
        name: الإقناع في تفسير قوله ما للظالمين من حميم ولا شفيع يطاع
  review:
    status: model-labelled

- id: al-basar-al-naqid-fi-la-kallamtu-kull-wahid
  name:
    ar: البصر الناقد في لا كلمت كل واحد
    en: al-Basar al-Naqid fi La Kallamtu Kull Wahid
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/721
      for:
        - author
    - work: kashf
      at: 1/246
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jam-fi-al-hadar-bi-udhr-al-matar
  name:
    ar: الجمع في الحضر بعذر المطر
    en: al-Jam fi al-Hadar bi-Udhr al-Matar
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/721
      for:
        - name
        - author
    - work: kashf
      at: 1/601
      for:
        - name
        - author
  review:
    status: model-labelled

- id: husn-al-sania-fi-daman-al-wadia
  name:
    ar: حسن الصنيعة في ضمان الوديعة
    en: Husn al-Sani'a fi Daman al-Wadi'a
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/721
      for:
        - name
        - author
    - work: kashf
      at: 1/667
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hifz-al-siyam-an-fawt-al-tamam
  name:
    ar: حفظ الصيام عن فوت التمام
    en: Hifz al-Siyam an Fawt al-Tamam
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/721
      for:
        - name
        - author
    - work: kashf
      at: 1/671
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-riyad-al-aniqa-fi-qismat-al-hadiqa
  name:
    ar: الرياض الأنيقة في قسمة الحديقة
    en: al-Riyad al-Aniqa fi Qismat al-Hadiqa
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/721
      for:
        - name
        - author
    - work: kashf
      at: 1/936
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sabab-al-inkifaf-an-iqra-al-kashshaf
  name:
    ar: سبب الانكفاف عن إقراء الكشاف
    en: Sabab al-Inkifaf an Iqra al-Kashshaf
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/721
      for:
        - name
        - author
    - work: kashf
      at: 2/975
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qatf-al-nawr-fi-masail-al-dawr
  name:
    ar: قطف النور في مسائل الدور
    en: Qatf al-Nawr fi Masa'il al-Dawr
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/722
      for:
        - name
        - author
    - work: kashf
      at: 2/1353
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qawl-al-sahih-fi-tayin-al-dhabih
  name:
    ar: القول الصحيح في تعيين الذبيح
    en: al-Qawl al-Sahih fi Ta'yin al-Dhabih
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/722
      for:
        - name
        - author
    - work: kashf
      at: 2/1364
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qawl-al-mahmud-fi-tanzih-dawud
  name:
    ar: القول المحمود في تنزيه داود
    en: al-Qawl al-Mahmud fi Tanzih Dawud
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/722
      for:
        - name
        - author
    - work: kashf
      at: 2/1364
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-dasais-fi-tarmim-al-kanais
  name:
    ar: كشف الدسائس في ترميم الكنائس
    en: Kashf al-Dasa'is fi Tarmim al-Kana'is
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/722
      for:
        - name
        - author
    - work: kashf
      at: 2/1489
      for:
        - author
      says:
        name: كشف الدسائس في ترميم في هدم الكنائس
  review:
    status: model-labelled

- id: nur-al-masabih-fi-salat-al-tarawih
  name:
    ar: نور المصابيح في صلاة التراويح
    en: Nur al-Masabih fi Salat al-Tarawih
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/722
      for:
        - name
        - author
    - work: kashf
      at: 2/1983
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nayl-al-ula-fi-al-atf-bi-la
  name:
    ar: نيل العلا في العطف بلا
    en: Nayl al-Ula fi al-Atf bi-La
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/722
      for:
        - name
        - author
    - work: kashf
      at: 2/1994
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tahqiq-fi-masalat-al-taliq
  name:
    ar: التحقيق في مسألة التعليق
    en: al-Tahqiq fi Mas'alat al-Ta'liq
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/721
      for:
        - name
        - author
    - work: kashf
      at: 1/378
      for:
        - name
        - author
  review:
    status: model-labelled
