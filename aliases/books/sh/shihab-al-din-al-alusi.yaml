- id: ruh-al-maani
  name:
    ar: روح المعاني في تفسير القرآن العظيم والسبع المثاني
    en: Ruh al-Ma'ani
    translit: Rūḥ al-maʻānī fī tafsīr al-Qurʼān al-ʻaẓīm wa-al-sabʻ al-mathānī
  genres:
    - tafsir
  prominence: 4
  aliases:
    short-title:
      - روح المعاني
    popular-name:
      - تفسير الألوسي
      - تفسير روح المعاني
    english-gloss:
      - The Spirit of Meanings
      - The Spirit of the Meanings in the Exegesis of the Sublime Quran
  editions:
    - shamela: 22835
      editor: علي عبد الباري عطية
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1415/1994
      volumes: 16
    - publisher: إدارة الطباعة المنيرية
      place: القاهرة
  ids:
    openiti: 1270ShihabDinAlusi.RuhMacani
  sources:
    - work: idah
      at: 1/586
      for:
        - author
    - work: hadiyya
      at: 2/419
      for:
        - author
    - work: kahhala
      at: 12/175
      for:
        - author
  review:
    status: model-labelled

- id: al-ajwiba-al-iraqiyya-ala-al-asila-al-lahuriyya
  name:
    ar: الأجوبة العراقية على الأسئلة اللاهورية
    en: al-Ajwiba al-Iraqiyya ala al-As'ila al-Lahuriyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 36066
      publisher: مطبعة الحميدية
      place: بغداد
      year: 1301
  ids:
    openiti: 1270ShihabDinAlusi.AjwibaCiraqiyya
  sources:
    - work: idah
      at: 1/27
      for:
        - name
        - author
    - work: hadiyya
      at: 2/418
      for:
        - name
        - author
    - work: kahhala
      at: 12/175
      for:
        - author
  review:
    status: model-labelled

- id: gharaib-al-ightirab
  name:
    ar: غرائب الاغتراب
    en: Ghara'ib al-Ightirab
  genres:
    - geography
  prominence: 1
  aliases:
    full-title:
      - غرائب الاغتراب ونزهة الألباب في الذهاب والإقامة والإياب
  editions:
    - shamela: 475
  ids:
    openiti: 1270ShihabDinAlusi.GharaibIghtirab
  sources:
    - work: idah
      at: 2/143
      for:
        - name
        - author
  review:
    status: model-labelled
