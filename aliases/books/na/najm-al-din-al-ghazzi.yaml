- id: al-kawakib-al-saira
  name:
    ar: الكواكب السائرة بأعيان المئة العاشرة
    en: al-Kawakib al-Sa'ira
    translit: al-Kawākib al-sāʼirah bi-aʻyān al-miʼah al-ʻāshirah
  genres:
    - biography
  prominence: 3
  aliases:
    short-title:
      - الكواكب السائرة
    english-gloss:
      - The Wandering Stars
  editions:
    - shamela: 10912
      editor: خليل المنصور
      publisher: دار الكتب العلمية
  ids:
    openiti: 1061NajmDinGhazzi.KawakibSaira
  review:
    status: model-labelled

- id: itqan-ma-yahsun-min-al-akhbar
  name:
    ar: إتقان ما يحسن من الأخبار الدائرة على الألسن
    en: Itqan ma Yahsun min al-Akhbar
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 1480
  review:
    status: model-labelled

- id: husn-al-tanabbuh
  name:
    ar: حسن التنبه لما ورد في التشبه
    en: Husn al-Tanabbuh
  genres:
    - piety
  prominence: 2
  editions:
    - shamela: 14592
  ids:
    openiti: 1061NajmDinGhazzi.HusnTanabbuh
  review:
    status: model-labelled
