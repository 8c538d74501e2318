- id: fayd-al-qadir
  name:
    ar: فيض القدير شرح الجامع الصغير
    en: Fayd al-Qadir
    translit: Fayḍ al-Qadīr sharḥ al-Jāmiʻ al-ṣaghīr
  genres:
    - hadith-commentary
  prominence: 4
  aliases:
    short-title:
      - فيض القدير
    english-gloss:
      - The Outpouring of the Almighty
  editions:
    - shamela: 21660
      publisher: المكتبة التجارية الكبرى
      year: 1356
      volumes: 6
  relations:
    commentary-on:
      - al-jami-al-saghir-al-suyuti
  ids:
    openiti: 1031CabdRaufMunawi.FaydQadir
  sources:
    - work: hadiyya
      at: 1/511
      for:
        - name
        - author
    - work: zirikli
      at: المناوي
      for:
        - author
  review:
    status: model-labelled

- id: al-taysir-al-munawi
  name:
    ar: التيسير بشرح الجامع الصغير
    en: al-Taysir bi-Sharh al-Jami al-Saghir
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 5769
      publisher: مكتبة الإمام الشافعي
      place: الرياض
      year: 1408/1988
      volumes: 2
  relations:
    commentary-on:
      - al-jami-al-saghir-al-suyuti
  ids:
    openiti: 1031CabdRaufMunawi.TaysirBiSharh
  sources:
    - work: hadiyya
      at: 1/510
      for:
        - author
  review:
    status: model-labelled

- id: al-tawqif-ala-muhimmat-al-taarif
  name:
    ar: التوقيف على مهمات التعاريف
    en: al-Tawqif ala Muhimmat al-Ta'arif
  genres:
    - dictionaries
  prominence: 2
  editions:
    - shamela: 10640
      publisher: عالم الكتب
      place: القاهرة
      year: 1410/1990
      volumes: 1
  ids:
    openiti: 1031CabdRaufMunawi.Tawqif
  sources:
    - work: kashf
      at: 1/508
      for:
        - name
        - author
    - work: hadiyya
      at: 1/510
      for:
        - author
    - work: zirikli
      at: المناوي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-arbain-al-munawi
  name:
    ar: شرح الأربعين النووية
    en: Sharh al-Arba'in al-Nawawiyya
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 133377
  relations:
    commentary-on:
      - al-arbaun-al-nawawiyya
  ids:
    openiti: 1031CabdRaufMunawi.SharhArbacinNawawiyya
  note: The row covers only hadiths 29 to 35.
  sources:
    - work: openiti
      at: 1031CabdRaufMunawi.SharhArbacinNawawiyya
      for:
        - author
  review:
    status: model-labelled

- id: al-yawaqit-wa-al-durar
  name:
    ar: اليواقيت والدرر
    en: al-Yawaqit wa-l-Durar
  genres:
    - hadith-sciences
  prominence: 2
  editions:
    - shamela: 5979
      editor: المرتضى الزين أحمد
      publisher: مكتبة الرشد
      place: الرياض
      year: 1999 CE
      volumes: 2
  relations:
    commentary-on:
      - nuzhat-al-nazar
  ids:
    openiti: 1031CabdRaufMunawi.YawaqitWaDurar
  sources:
    - work: hadiyya
      at: 1/511
      for:
        - name
        - author
    - work: zirikli
      at: المناوي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ithaf-al-sail-al-munawi
  name:
    ar: إتحاف السائل بما لفاطمة من المناقب والفضائل
    en: Ithaf al-Sa'il
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 12731
      editor: عبد اللطيف عاشور
      publisher: مكتبة القرآن
      place: القاهرة
  sources:
    - work: hadiyya
      at: 2/274
      says:
        author: محمد حجازي الواعظ القلقشندي
  review:
    status: model-labelled

- id: al-ithafat-al-saniyya
  name:
    ar: الإتحافات السنية بالأحاديث القدسية
    en: al-Ithafat al-Saniyya
  genres:
    - hadith-collections
  prominence: 2
  editions:
    - shamela: 7266
      publisher: دار ابن كثير
      place: دمشق
      volumes: 1
  ids:
    openiti: 1031CabdRaufMunawi.Ittihafat
  sources:
    - work: kashf
      at: 1/7
      for:
        - name
        - author
    - work: hadiyya
      at: 1/510
      for:
        - name
        - author
    - work: kahhala
      at: 5/220
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-shamail-al-sharifa
  name:
    ar: الشمائل الشريفة
    en: al-Shama'il al-Sharifa
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 6589
      editor: حسن بن عبيد باحبيشي
      publisher: دار العلم
      place: جدة
      year: 1412/1991
  relations:
    part-of:
      - fayd-al-qadir
  note: A modern publication of extracts from the author's larger work.
  review:
    status: model-labelled

- id: al-fath-al-samawi
  name:
    ar: الفتح السماوي
    en: al-Fath al-Samawi
  genres:
    - takhrij
  prominence: 2
  aliases:
    full-title:
      - الفتح السماوي بتخريج أحاديث القاضي البيضاوي
  editions:
    - shamela: 8635
      editor: أحمد مجتبى
      publisher: دار العاصمة
      place: الرياض
      volumes: 3
  relations:
    study-of:
      - tafsir-al-baydawi
  ids:
    openiti: 1031CabdRaufMunawi.FathSamawi
  sources:
    - work: hadiyya
      at: 1/511
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kunuz-al-haqaiq
  name:
    ar: كنوز الحقائق في حديث خير الخلائق
    en: Kunuz al-Haqa'iq fi Hadith Khayr al-Khala'iq
    translit: Kunūz al-ḥaqāʼiq fī ḥadīth khayr al-khalāʼiq
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/511
      for:
        - name
        - author
    - work: zirikli
      at: المناوي
      for:
        - name
        - author
    - work: fihrist
      at: work_1010
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jawahir-al-mudiyya-fi-al-ahkam-al-sultaniyya
  name:
    ar: الجواهر المضية في الأحكام السلطانية
    en: al-Jawahir al-Mudiyya fi al-Ahkam al-Sultaniyya
    translit: al-Jawāhir al-muḍīyah fī al-aḥkām al-sulṭānīyah
  genres:
    - governance
  prominence: 2
  sources:
    - work: kashf
      at: 1/617
      for:
        - name
        - author
    - work: hadiyya
      at: 1/511
      for:
        - name
        - author
    - work: zirikli
      at: المناوي
      for:
        - author
      says:
        name: الجواهر المضية في الآداب السلطانية
  review:
    status: model-labelled

- id: imad-al-balagha
  name:
    ar: عماد البلاغة
    en: Imad al-Balagha
    translit: ʻImād al-balāghah
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1031CabdRaufMunawi.CimadBalagha
  sources:
    - work: kashf
      at: 2/1164
      for:
        - name
        - author
    - work: hadiyya
      at: 1/511
      for:
        - name
        - author
    - work: openiti
      at: 1031CabdRaufMunawi.CimadBalagha
      for:
        - name
        - author
  review:
    status: model-labelled

- id: taysir-al-wuquf
  name:
    ar: تيسير الوقوف على غوامض أحكام الوقوف
    en: Taysir al-Wuquf ala Ghawamid Ahkam al-Wuquf
    translit: Taysīr al-wuqūf ʻalá ghawāmiḍ aḥkām al-wuqūf
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/511
      for:
        - name
        - author
    - work: idah
      at: 1/344
      for:
        - name
        - author
    - work: zirikli
      at: المناوي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-majmu-al-faiq
  name:
    ar: المجموع الفائق من حديث خاتمة رسل الخلائق
    en: al-Majmu al-Fa'iq min Hadith Khatimat Rusul al-Khala'iq
    translit: al-Majmūʻ al-fāʼiq min ḥadīth khātimat rusul al-khalāʼiq
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/511
      for:
        - name
        - author
    - work: idah
      at: 2/437
      for:
        - name
        - author
    - work: tdv
      at: munavi-muhammed-abdurrauf
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bughyat-al-talibin
  name:
    ar: بغية الطالبين لمعرفة اصطلاح المحدثين
    en: Bughyat al-Talibin li-Ma'rifat Istilah al-Muhaddithin
    translit: Bughyat al-ṭālibīn li-maʻrifat iṣṭilāḥ al-muḥaddithīn
  genres:
    - hadith-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/510
      for:
        - name
        - author
    - work: idah
      at: 1/188
      for:
        - name
        - author
    - work: tdv
      at: munavi-muhammed-abdurrauf
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jami-al-azhar
  name:
    ar: الجامع الأزهر من حديث النبي الأنور
    en: al-Jami al-Azhar min Hadith al-Nabi al-Anwar
    translit: al-Jāmiʻ al-azhar min ḥadīth al-Nabī al-anwar
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/511
      for:
        - name
        - author
    - work: idah
      at: 1/350
      for:
        - name
        - author
    - work: tdv
      at: munavi-muhammed-abdurrauf
      for:
        - name
        - author
  review:
    status: model-labelled

- id: isfar-al-badr
  name:
    ar: إسفار البدر عن ليلة القدر
    en: Isfar al-Badr an Laylat al-Qadr
    translit: Isfār al-badr ʻan Laylat al-Qadr
  genres:
    - piety
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/510
      for:
        - name
        - author
    - work: idah
      at: 1/79
      for:
        - name
        - author
    - work: tdv
      at: munavi-muhammed-abdurrauf
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durr-al-mandud-fi-dhamm-al-bukhl-wa-madh-al-jud
  name:
    ar: الدر المنضود في ذم البخل ومدح الجود
    en: al-Durr al-Mandud fi Dhamm al-Bukhl wa-Madh al-Jud
    translit: al-Durr al-manḍūd fī dhamm al-bukhl wa-madḥ al-jūd
  genres:
    - piety
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/511
      for:
        - name
        - author
    - work: zirikli
      at: المناوي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-futuhat-al-subhaniyya
  name:
    ar: الفتوحات السبحانية في شرح نظم الدرر السنية
    en: al-Futuhat al-Subhaniyya fi Sharh Nazm al-Durar al-Saniyya
    translit: al-Futūḥāt al-subḥānīyah fī sharḥ Naẓm al-durar al-sanīyah
  genres:
    - sira
  prominence: 2
  relations:
    commentary-on:
      - alfiyyat-al-sira
  sources:
    - work: hadiyya
      at: 1/511
      for:
        - name
        - author
    - work: zirikli
      at: المناوي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-safwa-fi-manaqib-al-bayt-al-nubuwwa
  name:
    ar: الصفوة في مناقب آل بيت النبوة
    en: al-Safwa fi Manaqib Al Bayt al-Nubuwwa
    translit: al-Ṣafwah fī manāqib Āl Bayt al-nubūwah
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/511
      for:
        - name
        - author
    - work: zirikli
      at: المناوي
      for:
        - author
  review:
    status: model-labelled

- id: sharh-al-shamail-li-al-munawi
  name:
    ar: شرح الشمائل للمناوي
    en: Sharh al-Shama'il li-l-Munawi
    translit: Sharḥ al-Shamāʼil lil-Munāwī
  genres:
    - sira
  prominence: 2
  relations:
    commentary-on:
      - al-shamail-al-muhammadiyya
  sources:
    - work: kashf
      at: 2/1041
      for:
        - name
        - author
    - work: zirikli
      at: المناوي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kawakib-al-durriyya-fi-tarajim-al-sada-al-sufiyya
  name:
    ar: الكواكب الدرية في تراجم السادة الصوفية
    en: al-Kawakib al-Durriyya fi Tarajim al-Sada al-Sufiyya
    translit: al-Kawākib al-durrīyah fī tarājim al-sādah al-Ṣūfīyah
  genres:
    - biography
    - sufism
  prominence: 2
  ids:
    openiti: 1031CabdRaufMunawi.KawakibDurriyya
  sources:
    - work: openiti
      at: 1031CabdRaufMunawi.KawakibDurriyya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: irgham-awliya-al-shaytan
  name:
    ar: إرغام أولياء الشيطان بذكر مناقب أولياء الرحمن
    en: Irgham Awliya al-Shaytan bi-Dhikr Manaqib Awliya al-Rahman
    translit: Irghām awliyāʼ al-shayṭān bi-dhikr manāqib awliyāʼ al-Raḥmān
  genres:
    - biography
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 1/71
      for:
        - name
        - author
    - work: hadiyya
      at: 1/510
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nuzha-al-zahiyya
  name:
    ar: النزهة الزهية في أحكام الحمام الشرعية والطبية
    en: al-Nuzha al-Zahiyya fi Ahkam al-Hammam al-Shar'iyya wa-l-Tibbiyya
    translit: al-Nuzhah al-zahīyah fī aḥkām al-ḥammām al-sharʻīyah wa-al-ṭibbīyah
  genres:
    - fiqh-topics
    - medicine
  prominence: 2
  sources:
    - work: kashf
      at: 2/1942
      for:
        - name
        - author
    - work: hadiyya
      at: 1/511
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-matalib-al-aliyya
  name:
    ar: المطالب العلية في الأدعية الزهية
    en: al-Matalib al-Aliyya fi al-Ad'iya al-Zahiyya
    translit: al-Maṭālib al-ʻalīyah fī al-adʻiyah al-zahīyah
  genres:
    - piety
  prominence: 2
  sources:
    - work: kashf
      at: 2/1714
      for:
        - name
        - author
    - work: hadiyya
      at: 1/511
      for:
        - name
        - author
  review:
    status: model-labelled
