- id: al-ihata
  name:
    ar: الإحاطة في أخبار غرناطة
    en: al-Ihata fi Akhbar Gharnata
    translit: al-Iḥāṭah fī akhbār Gharnāṭah
  genres:
    - biography
    - history
  prominence: 3
  aliases:
    short-title:
      - الإحاطة
    english-gloss:
      - The Complete Source on the History of Granada
      - The Comprehensive History of Granada
  editions:
    - shamela: 11682
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1424
      volumes: 4
  ids:
    openiti: 0776LisanDinIbnKhatib.Ihata
  sources:
    - work: kashf
      at: 1/15
      for:
        - author
  review:
    status: model-labelled

- id: al-katiba-al-kamina
  name:
    ar: الكتيبة الكامنة في من لقيناه بالأندلس من شعراء المائة الثامنة
    en: al-Katiba al-Kamina
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 1027
      editor: إحسان عباس
      publisher: دار الثقافة
      place: بيروت
      year: 1963 CE
  ids:
    openiti: 0776LisanDinIbnKhatib.KatibaKamina
  sources:
    - work: idah
      at: 2/352
      for:
        - author
    - work: hadiyya
      at: 2/168
      for:
        - author
    - work: zirikli
      at: لسان الدين ابن الخطيب
      for:
        - author
  review:
    status: model-labelled

- id: jaysh-al-tawshih
  name:
    ar: جيش التوشيح
    en: Jaysh al-Tawshih
  genres:
    - poetry
  prominence: 2
  editions:
    - shamela: 95575
      editor: هلال ناجي
      publisher: مطبعة المنار
      place: تونس
      volumes: 1
  ids:
    openiti: 0776LisanDinIbnKhatib.JayshTawshih
  sources:
    - work: idah
      at: 1/388
      for:
        - name
        - author
    - work: hadiyya
      at: 2/168
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khatrat-al-tayf
  name:
    ar: خطرة الطيف في رحلة الشتاء والصيف
    en: Khatrat al-Tayf
  genres:
    - geography
  prominence: 1
  editions:
    - shamela: 474
  ids:
    openiti: 0776LisanDinIbnKhatib.KhatratTayf
  sources:
    - work: hadiyya
      at: 2/168
      for:
        - author
    - work: zirikli
      at: لسان الدين ابن الخطيب
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rayhanat-al-kuttab
  name:
    ar: ريحانة الكتاب ونجعة المنتاب
    en: Rayhanat al-Kuttab
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 6955
      editor: محمد عبد الله عنان
      publisher: مكتبة الخانجي
      place: القاهرة
      year: 1980 CE
      volumes: 2
  ids:
    openiti: 0776LisanDinIbnKhatib.RayhanatKitab
  sources:
    - work: hadiyya
      at: 2/168
      for:
        - name
        - author
  review:
    status: model-labelled

- id: miyar-al-ikhtiyar
  name:
    ar: معيار الاختيار في ذكر المعاهد والديار
    en: Mi'yar al-Ikhtiyar
  genres:
    - geography
  prominence: 1
  editions:
    - shamela: 11940
      publisher: مكتبة الثقافة الدينية
      place: القاهرة
      year: 1423
      volumes: 1
  ids:
    openiti: 0776LisanDinIbnKhatib.MicyarIkhtiyar
  sources:
    - work: hadiyya
      at: 2/168
      for:
        - author
    - work: zirikli
      at: لسان الدين ابن الخطيب
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nufadat-al-jirab
  name:
    ar: نفاضة الجراب في علالة الاغتراب
    en: Nufadat al-Jirab
  genres:
    - geography
  prominence: 2
  editions:
    - shamela: 477
  ids:
    openiti: 0776LisanDinIbnKhatib.NufadatJirab
  sources:
    - work: hadiyya
      at: 2/168
      for:
        - author
    - work: zirikli
      at: لسان الدين ابن الخطيب
      for:
        - author
  review:
    status: model-labelled

- id: rawdat-al-tarif-bi-al-hubb-al-sharif
  name:
    ar: روضة التعريف بالحب الشريف
    en: Rawdat al-Ta'rif bi-l-Hubb al-Sharif
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 1/925
      for:
        - author
    - work: hadiyya
      at: 2/168
      for:
        - name
        - author
    - work: zirikli
      at: لسان الدين ابن الخطيب
      for:
        - name
        - author
  review:
    status: model-labelled

- id: raqm-al-hulal
  name:
    ar: رقم الحلل في نظم الدول
    en: Raqm al-Hulal fi Nazm al-Duwal
    translit: Raqm al-ḥulal fī naẓm al-duwal
  genres:
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 1/911
      for:
        - name
        - author
    - work: hadiyya
      at: 2/168
      for:
        - name
        - author
    - work: zirikli
      at: لسان الدين ابن الخطيب
      for:
        - name
        - author
    - work: tdv
      at: ibnul-hatib-lisanuddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-lamha-al-badriyya
  name:
    ar: اللمحة البدرية في الدولة النصرية
    en: al-Lamha al-Badriyya fi al-Dawla al-Nasriyya
    translit: al-Lamḥah al-badrīyah fī al-dawlah al-Naṣrīyah
  genres:
    - history
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/168
      for:
        - name
        - author
    - work: idah
      at: 2/409
      for:
        - name
        - author
    - work: zirikli
      at: لسان الدين ابن الخطيب
      for:
        - name
        - author
    - work: tdv
      at: ibnul-hatib-lisanuddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-taj-al-muhalla
  name:
    ar: التاج المحلى في مساجلة القدح المعلى
    en: al-Taj al-Muhalla fi Musajalat al-Qidh al-Mu'alla
    translit: al-Tāj al-muḥallá fī musājalat al-Qidḥ al-muʻallá
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/167
      for:
        - name
        - author
    - work: idah
      at: 1/210
      for:
        - name
        - author
    - work: zirikli
      at: لسان الدين ابن الخطيب
      for:
        - name
        - author
    - work: tdv
      at: ibnul-hatib-lisanuddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: amal-al-alam-fiman-buyia-qabla-al-ihtilam
  name:
    ar: أعمال الأعلام فيمن بويع قبل الاحتلام من ملوك الإسلام
    en: A'mal al-A'lam Fiman Buyi'a Qabla al-Ihtilam min Muluk al-Islam
    translit: Aʻmāl al-aʻlām fīman būyiʻa qabla al-iḥtilām min mulūk al-Islām
  genres:
    - history
  prominence: 2
  sources:
    - work: zirikli
      at: لسان الدين ابن الخطيب
      for:
        - author
      says:
        name: الإعلام في من بويع قبل الاحتلام من ملوك الإسلام
    - work: tdv
      at: ibnul-hatib-lisanuddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ishara-ila-adab-al-wizara
  name:
    ar: الإشارة إلى أدب الوزارة
    en: al-Ishara ila Adab al-Wizara
    translit: al-Ishārah ilá adab al-wizārah
  genres:
    - governance
  prominence: 2
  sources:
    - work: kashf
      at: 1/97
      for:
        - name
        - author
    - work: hadiyya
      at: 2/167
      for:
        - name
        - author
    - work: tdv
      at: ibnul-hatib-lisanuddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: amal-man-tabba
  name:
    ar: عمل من طب لمن حب
    en: Amal man Tabba li-man Habba
    translit: ʻAmal man ṭabba li-man ḥabba
  genres:
    - medicine
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/168
      for:
        - name
        - author
    - work: idah
      at: 2/125
      for:
        - name
        - author
    - work: zirikli
      at: لسان الدين ابن الخطيب
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-lisan-al-din-ibn-al-khatib
  name:
    ar: ديوان لسان الدين بن الخطيب
    en: Diwan Lisan al-Din ibn al-Khatib
    translit: Dīwān Lisān al-Dīn ibn al-Khaṭīb
  genres:
    - poetry
  prominence: 2
  ids:
    openiti: 0776LisanDinIbnKhatib.Diwan
  sources:
    - work: kahhala
      at: 10/216
      for:
        - author
    - work: zirikli
      at: لسان الدين ابن الخطيب
      for:
        - author
    - work: openiti
      at: 0776LisanDinIbnKhatib.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sihr-wa-al-shir
  name:
    ar: السحر والشعر
    en: al-Sihr wa-l-Shi'r
    translit: al-Siḥr wa-al-shiʻr
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/168
      for:
        - name
        - author
    - work: zirikli
      at: لسان الدين ابن الخطيب
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kunasat-al-dukkan-bada-intiqal-al-sukkan
  name:
    ar: كناسة الدكان بعد انتقال السكان
    en: Kunasat al-Dukkan Ba'da Intiqal al-Sukkan
    translit: Kunāsat al-dukkān baʻda intiqāl al-sukkān
  genres:
    - history
  prominence: 2
  sources:
    - work: zirikli
      at: لسان الدين ابن الخطيب
      for:
        - author
      says:
        name: الدكان بعد انتقال السكان
  review:
    status: model-labelled

- id: turfat-al-asr
  name:
    ar: طرفة العصر في دولة بني نصر
    en: Turfat al-Asr fi Dawlat Bani Nasr
    translit: Ṭurfat al-ʻaṣr fī dawlat Banī Naṣr
  genres:
    - history
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/168
      for:
        - name
        - author
    - work: kahhala
      at: 10/216
      for:
        - name
        - author
  review:
    status: model-labelled

- id: muthla-al-tariqa-fi-dhamm-al-wathiqa
  name:
    ar: مثلى الطريقة في ذم الوثيقة
    en: Muthla al-Tariqa fi Dhamm al-Wathiqa
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/168
      for:
        - name
        - author
    - work: idah
      at: 2/427
      for:
        - name
        - author
    - work: tdv
      at: ibnul-hatib-lisanuddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wusul-li-hifz-al-sihha-fi-al-fusul
  name:
    ar: الوصول لحفظ الصحة في الفصول
    en: al-Wusul li-Hifz al-Sihha fi al-Fusul
  genres:
    - medicine
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/168
      for:
        - name
        - author
    - work: idah
      at: 2/711
      for:
        - name
        - author
    - work: tdv
      at: ibnul-hatib-lisanuddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: istinzal-al-lutf-al-mawjud-fi-sirr-al-wujud
  name:
    ar: استنزال اللطف الموجود في سر الوجود
    en: Istinzal al-Lutf al-Mawjud fi Sirr al-Wujud
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/167
      for:
        - name
        - author
    - work: idah
      at: 1/73
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bustan-al-duwal
  name:
    ar: بستان الدول
    en: Bustan al-Duwal
  genres:
    - governance
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/167
      for:
        - name
        - author
    - work: idah
      at: 1/180
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tafih-min-jamm-wa-nuqta-min-yamm
  name:
    ar: تافه من جم ونقطة من يم
    en: Tafih min Jamm wa-Nuqta min Yamm
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/167
      for:
        - name
        - author
    - work: idah
      at: 1/219
      for:
        - name
        - author
  review:
    status: model-labelled

- id: takhlis-al-dhahab-fi-ikhtiyar-uyun-al-kutub
  name:
    ar: تخليص الذهب في اختيار عيون الكتب
    en: Takhlis al-Dhahab fi Ikhtiyar Uyun al-Kutub
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/167
      for:
        - name
        - author
    - work: idah
      at: 1/270
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hulal-al-marquma-fi-al-luma-al-manzuma
  name:
    ar: الحلل المرقومة في اللمع المنظومة
    en: al-Hulal al-Marquma fi al-Luma al-Manzuma
  genres:
    - usul-al-fiqh
  prominence: 1
  relations:
    versification-of:
      - al-luma-fi-usul-al-fiqh
  sources:
    - work: hadiyya
      at: 2/168
      for:
        - name
        - author
    - work: idah
      at: 1/418
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khal-al-rasan
  name:
    ar: خلع الرسن
    en: Khal al-Rasan
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/168
      for:
        - name
        - author
    - work: idah
      at: 1/438
      for:
        - name
        - author
  review:
    status: model-labelled
