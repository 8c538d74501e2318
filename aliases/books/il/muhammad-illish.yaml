- id: minah-al-jalil
  name:
    ar: منح الجليل شرح مختصر خليل
    en: Minah al-Jalil
    translit: Minaḥ al-Jalīl sharḥ Mukhtaṣar Khalīl
  genres:
    - maliki-fiqh
  prominence: 3
  aliases:
    short-title:
      - منح الجليل
  editions:
    - shamela: 21614
      publisher: دار الفكر
      place: بيروت
      year: 1404/1984
      volumes: 9
  relations:
    commentary-on:
      - mukhtasar-khalil
  ids:
    openiti: 1299MuhammadCulayshMaliki.MinahJalil
  sources:
    - work: openiti
      at: 1299MuhammadCulayshMaliki.MinahJalil
      for:
        - author
    - work: shamela
      at: "21614"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-al-ali-al-malik
  name:
    ar: فتح العلي المالك في الفتوى على مذهب الإمام مالك
    en: Fath al-Ali al-Malik
  genres:
    - fatwas
    - maliki-fiqh
  prominence: 2
  aliases:
    short-title:
      - فتح العلي المالك
    popular-name:
      - فتاوى عليش
  editions:
    - shamela: 21688
      publisher: دار المعرفة
      volumes: 2
  ids:
    openiti: 1299MuhammadCulayshMaliki.FathCali
  sources:
    - work: idah
      at: 2/167
      for:
        - author
    - work: hadiyya
      at: 2/383
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tadrib-al-mubtadi-wa-tadhkirat-al-muntahi
  name:
    ar: تدريب المبتدي وتذكرة المنتهي
    en: Tadrib al-Mubtadi wa-Tadhkirat al-Muntahi
    translit: Tadrīb al-mubtadī wa-tadhkirat al-muntahī
  genres:
    - inheritance
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/383
      for:
        - author
      says:
        name: تدريب المبتدى وتذكير المنتهى في الفرائض
    - work: idah
      at: 1/271
      for:
        - name
        - author
    - work: tdv
      at: muhammed-ilis
      for:
        - name
        - author
    - work: fihrist
      at: work_5505
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hidayat-al-murid
  name:
    ar: هداية المريد لعقيدة أهل التوحيد
    en: Hidayat al-Murid li-Aqidat Ahl al-Tawhid
    translit: Hidāyat al-murīd li-ʻAqīdat ahl al-tawḥīd
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/383
      for:
        - name
        - author
    - work: idah
      at: 2/722
      for:
        - name
        - author
    - work: kahhala
      at: 9/12
      for:
        - name
        - author
    - work: tdv
      at: muhammed-ilis
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hall-al-maqud
  name:
    ar: حل المعقود من نظم المقصود
    en: Hall al-Ma'qud min Nazm al-Maqsud
    translit: Ḥall al-maʻqūd min Naẓm al-Maqṣūd
  genres:
    - grammar
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/383
      for:
        - name
        - author
    - work: idah
      at: 1/418
      for:
        - name
        - author
    - work: tdv
      at: muhammed-ilis
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qawl-al-munji
  name:
    ar: القول المنجي على مولد البرزنجي
    en: al-Qawl al-Munji ala Mawlid al-Barzanji
    translit: al-Qawl al-munjī ʻalá Mawlid al-Barzanjī
  genres:
    - sira
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/383
      for:
        - name
        - author
    - work: idah
      at: 2/255
      for:
        - name
        - author
    - work: tdv
      at: muhammed-ilis
      for:
        - name
        - author
  review:
    status: model-labelled

- id: musil-al-tullab-li-minah-al-wahhab
  name:
    ar: موصل الطلاب لمنح الوهاب
    en: Musil al-Tullab li-Minah al-Wahhab
    translit: Mūṣil al-ṭullāb li-Minaḥ al-Wahhāb
  genres:
    - grammar
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/383
      for:
        - name
        - author
    - work: idah
      at: 2/606
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qawl-al-mushriq
  name:
    ar: القول المشرق على شرح إيساغوجي
    en: al-Qawl al-Mushriq ala Sharh Isaghuji
    translit: al-Qawl al-mushriq ʻalá Sharḥ Īsāghūjī
  genres:
    - logic
  prominence: 2
  relations:
    gloss-on:
      - al-muttala-sharh-isaghuji
  sources:
    - work: hadiyya
      at: 2/383
      for:
        - name
        - author
    - work: tdv
      at: muhammed-ilis
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mawahib-al-qadir
  name:
    ar: مواهب القدير على مجموع الأمير
    en: Mawahib al-Qadir ala Majmu al-Amir
    translit: Mawāhib al-Qadīr ʻalá Majmūʻ al-Amīr
  genres:
    - maliki-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/383
      for:
        - author
      says:
        name: مواهب القدير على مجموع العلامة الأمير
    - work: tdv
      at: muhammed-ilis
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-futuhat-al-ilahiyya-al-wahbiyya
  name:
    ar: الفتوحات الإلهية الوهبية على العقائد المقرية
    en: al-Futuhat al-Ilahiyya al-Wahbiyya ala al-Aqa'id al-Maqqariyya
    translit: al-Futūḥāt al-ilāhīyah al-wahbīyah ʻalá al-ʻAqāʼid al-Maqqarīyah
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/383
      for:
        - author
      says:
        name: الفتوحات الوهبية على عقائد المقرية
    - work: tdv
      at: muhammed-ilis
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-badr-al-munir-ala-majmu-al-amir
  name:
    ar: البدر المنير على مجموع الأمير
    en: al-Badr al-Munir ala Majmu al-Amir
  genres:
    - maliki-fiqh
  prominence: 1
  relations:
    commentary-on:
      - al-majmu-li-muhammad-al-amir-al-kabir
  sources:
    - work: hadiyya
      at: 2/383
      for:
        - name
        - author
    - work: tdv
      at: muhammed-ilis
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hidayat-al-salik-ila-aqrab-al-masalik
  name:
    ar: هداية السالك إلى أقرب المسالك
    en: Hidayat al-Salik ila Aqrab al-Masalik
  genres:
    - maliki-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 9/12
      for:
        - name
        - author
    - work: hadiyya
      at: 2/383
      for:
        - name
        - author
  review:
    status: model-labelled
