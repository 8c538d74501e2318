- id: kitab-al-rawdatayn
  name:
    ar: الروضتين في أخبار الدولتين
    en: al-Rawdatayn fi Akhbar al-Dawlatayn
    translit: al-Rawḍatayn fī akhbār al-dawlatayn
  genres:
    - history
  prominence: 3
  aliases:
    short-title:
      - كتاب الروضتين
    full-title:
      - الروضتين في أخبار الدولتين النورية والصلاحية
    english-gloss:
      - The Book of the Two Gardens
  translations:
    - language: fr
      title: Le Livre des deux jardins
  editions:
    - shamela: 6631
      editor: إبراهيم الزيبق
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1418/1997
      volumes: 5
  ids:
    openiti: 0665AbuShama.Rawdatayn
  sources:
    - work: kahhala
      at: 5/125
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-baith-ala-inkar-al-bida
  name:
    ar: الباعث على إنكار البدع والحوادث
    en: al-Ba'ith ala Inkar al-Bida wa-l-Hawadith
  genres:
    - fiqh-topics
    - creed
  prominence: 2
  editions:
    - shamela: 6276
      editor: عثمان أحمد عنبر
      publisher: دار الهدى
      place: القاهرة
      year: 1398/1978
  ids:
    openiti: 0665AbuShama.BacithCalaInkarBidac
  sources:
    - work: kashf
      at: 1/218
      for:
        - name
        - author
    - work: hadiyya
      at: 1/525
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ibraz-al-maani
  name:
    ar: إبراز المعاني من حرز الأماني
    en: Ibraz al-Ma'ani
    translit: Ibrāz al-maʻānī min Ḥirz al-amānī
  genres:
    - recitation
  prominence: 3
  aliases:
    short-title:
      - إبراز المعاني
  editions:
    - shamela: 5486
      editor: إبراهيم عطوة عوض
      publisher: مكتبة مصطفى البابي الحلبي
      place: القاهرة
      year: 1402/1982
      volumes: 2
  relations:
    commentary-on:
      - al-shatibiyya
  ids:
    openiti: 0665AbuShama.IbrazMacani
  sources:
    - work: kashf
      at: 1/647
      for:
        - name
        - author
    - work: hadiyya
      at: 1/525
      for:
        - name
        - author
    - work: kahhala
      at: 5/125
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-murshid-al-wajiz
  name:
    ar: المرشد الوجيز إلى علوم تتعلق بالكتاب العزيز
    en: al-Murshid al-Wajiz
  genres:
    - quranic-sciences
  prominence: 2
  aliases:
    short-title:
      - المرشد الوجيز
  editions:
    - shamela: 22676
      editor: طيار آلتي قولاج
      publisher: دار صادر
      place: بيروت
      year: 1395/1975
  ids:
    openiti: 0665AbuShama.MurshidWajiz
  sources:
    - work: kashf
      at: 2/1655
      for:
        - author
    - work: hadiyya
      at: 1/525
      for:
        - author
  review:
    status: model-labelled

- id: khutbat-al-kitab-al-muammal
  name:
    ar: خطبة الكتاب المؤمل للرد إلى الأمر الأول
    en: Khutbat al-Kitab al-Mu'ammal
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 14447
      editor: جمال عزون
      publisher: مكتبة أضواء السلف
      year: 1424/2003
  ids:
    openiti: 0665AbuShama.KhutbatMuammal
  sources:
    - work: openiti
      at: 0665AbuShama.KhutbatMuammal
      for:
        - author
    - work: shamela
      at: "14447"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-hadith-al-muqtafa
  name:
    ar: شرح الحديث المقتفى في مبعث النبي المصطفى
    en: Sharh al-Hadith al-Muqtafa
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 7808
      editor: جمال عزون
      publisher: مكتبة العمرين العلمية
      place: الشارقة
      year: 1420/1999
  ids:
    openiti: 0665AbuShama.SharhHadithMuqtafa
  sources:
    - work: hadiyya
      at: 1/525
      for:
        - author
  review:
    status: model-labelled

- id: mukhtasar-al-muammal-fi-al-radd-ila-al-amr-al-awwal
  name:
    ar: مختصر المؤمل في الرد إلى الأمر الأول
    en: Mukhtasar al-Mu'ammal fi al-Radd ila al-Amr al-Awwal
  genres:
    - usul-al-fiqh
  prominence: 2
  aliases:
    short-title:
      - مختصر المؤمل
  editions:
    - shamela: 6299
      editor: صلاح الدين مقبول أحمد
      publisher: مكتبة الصحوة الإسلامية
      place: الكويت
      year: 1403
  ids:
    openiti: 0665AbuShama.MukhtasarMuammal
  sources:
    - work: openiti
      at: 0665AbuShama.MukhtasarMuammal
      for:
        - author
    - work: shamela
      at: "6299"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muhaqqaq-min-ilm-al-usul
  name:
    ar: المحقق من علم الأصول فيما يتعلق بأفعال الرسول
    en: al-Muhaqqaq min Ilm al-Usul fima Yata'allaqu bi-Af'al al-Rasul
    translit: al-Muḥaqqaq min ʻilm al-uṣūl fīmā yataʻallaqu bi-afʻāl al-Rasūl
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 2/1616
      for:
        - name
        - author
    - work: hadiyya
      at: 1/525
      for:
        - name
        - author
    - work: kahhala
      at: 5/125
      for:
        - name
        - author
    - work: tdv
      at: ebu-same-el-makdisi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: daw-al-sari
  name:
    ar: ضوء الساري إلى معرفة رؤية الباري
    en: Daw al-Sari ila Ma'rifat Ru'yat al-Bari
    translit: Ḍawʼ al-sārī ilá maʻrifat ruʼyat al-Bārī
  genres:
    - creed
  prominence: 2
  aliases:
    popular-name:
      - ضوء القمر الساري إلى معرفة رؤية الباري
  sources:
    - work: kashf
      at: 2/1088
      for:
        - name
        - author
    - work: hadiyya
      at: 1/525
      for:
        - name
        - author
    - work: tdv
      at: ebu-same-el-makdisi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mufradat-al-qurra-li-abi-shama-al-maqdisi
  name:
    ar: مفردات القراء لأبي شامة المقدسي
    en: Mufradat al-Qurra li-Abi Shama al-Maqdisi
    translit: Mufradāt al-qurrāʼ li-Abī Shāmah al-Maqdisī
  genres:
    - recitation
  prominence: 2
  sources:
    - work: kashf
      at: 2/1773
      for:
        - name
        - author
    - work: hadiyya
      at: 1/525
      for:
        - name
        - author
    - work: tdv
      at: ebu-same-el-makdisi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nur-al-masra
  name:
    ar: نور المسرى في تفسير آية الإسرا
    en: Nur al-Masra fi Tafsir Ayat al-Isra
    translit: Nūr al-masrá fī tafsīr āyat al-Isrā
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/525
      for:
        - name
        - author
    - work: tdv
      at: ebu-same-el-makdisi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-ma-kana-alayhi-banu-ubayd
  name:
    ar: كشف ما كان عليه بنو عبيد من الكفر والكذب والكيد
    en: Kashf ma Kana Alayhi Banu Ubayd min al-Kufr wa-l-Kadhib wa-l-Kayd
    translit: Kashf mā kāna ʻalayhi Banū ʻUbayd min al-kufr wa-al-kadhib wa-al-kayd
  genres:
    - history
  prominence: 1
  sources:
    - work: kashf
      at: 2/1494
      for:
        - name
        - author
    - work: hadiyya
      at: 1/525
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-siwak-wa-ma-ashbaha-dhak
  name:
    ar: السواك وما أشبه ذاك
    en: al-Siwak wa-Ma Ashbaha Dhak
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/525
      for:
        - name
        - author
    - work: idah
      at: 2/304
      for:
        - name
        - author
  review:
    status: model-labelled
