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
  ids:
    openiti: 1270ShihabDinAlusi.RuhMacani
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
  ids:
    openiti: 1270ShihabDinAlusi.AjwibaCiraqiyya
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
  review:
    status: model-labelled
