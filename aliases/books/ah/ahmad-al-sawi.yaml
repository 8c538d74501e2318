- id: bulghat-al-salik
  name:
    ar: بلغة السالك لأقرب المسالك
    en: Bulghat al-Salik
    translit: Bulghat al-sālik li-Aqrab al-masālik
  genres:
    - maliki-fiqh
  prominence: 3
  aliases:
    short-title:
      - بلغة السالك
      - حاشية الصاوي
    popular-name:
      - حاشية الصاوي على الشرح الصغير
  editions:
    - shamela: 21607
      publisher: دار المعارف
      volumes: 4
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 150969
      publisher: مكتبة مصطفى البابي الحلبي
      year: 1372/1952
      volumes: 2
  relations:
    gloss-on:
      - al-sharh-al-saghir-al-dardir
  ids:
    openiti: 1241IbnMuhammadKhalwatiSawi.BulghatSalik
  sources:
    - work: idah
      at: 1/193
      for:
        - name
        - author
    - work: hadiyya
      at: 1/185
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hashiyat-al-sawi-ala-al-jalalayn
  name:
    ar: حاشية الصاوي على تفسير الجلالين
    en: Hashiyat al-Sawi ala Tafsir al-Jalalayn
    translit: Ḥāshiyat al-Ṣāwī ʻalá Tafsīr al-Jalālayn
  genres:
    - tafsir
  prominence: 3
  aliases:
    short-title:
      - حاشية الصاوي
    popular-name:
      - تفسير الصاوي
      - حاشية الصاوي على الجلالين
  relations:
    gloss-on:
      - tafsir-al-jalalayn
  ids:
    openiti: 1241IbnMuhammadKhalwatiSawi.HashiyaCalaTafsirJalalayn
  sources:
    - work: kahhala
      at: 2/111
      for:
        - author
  review:
    status: model-labelled

- id: al-asrar-al-rabbaniyya-wa-al-fuyudat-al-rahmaniyya
  name:
    ar: الأسرار الربانية والفيوضات الرحمانية على الصلوات الدرديرية
    en: al-Asrar al-Rabbaniyya wa-l-Fuyudat al-Rahmaniyya ala al-Salawat al-Dardiriyya
    translit: al-Asrār al-rabbānīyah wa-al-fuyūḍāt al-raḥmānīyah ʻalá al-Ṣalawāt al-Dardīrīyah
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/184
      for:
        - name
        - author
    - work: idah
      at: 1/75
      for:
        - author
      says:
        name: الأسرار الربانية والفيوضات الرحمانية على الصلوات الدريدية
    - work: kahhala
      at: 2/111
      for:
        - author
      says:
        name: الاسرار الربانية والفيوضات الرحمانية وهي شرح الصلوات الدرديرية
    - work: tdv
      at: savi-ahmed-b-muhammed
      for:
        - name
        - author
  review:
    status: model-labelled
