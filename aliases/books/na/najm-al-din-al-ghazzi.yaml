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
      place: بيروت
      year: 1418/1997
      volumes: 3
  ids:
    openiti: 1061NajmDinGhazzi.KawakibSaira
  sources:
    - work: hadiyya
      at: 2/285
      for:
        - author
    - work: kahhala
      at: 11/288
      for:
        - author
    - work: zirikli
      at: نجم الدين الغزي
      for:
        - author
    - work: fihrist
      at: work_10203
      for:
        - author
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
      editor: خليل بن محمد العربي
      publisher: دار الفاروق الحديثة
      place: القاهرة
      year: 1415/1995
      volumes: 2
  sources:
    - work: kahhala
      at: 11/288
      for:
        - author
    - work: zirikli
      at: نجم الدين الغزي
      for:
        - author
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
      publisher: دار النوادر
      year: 1432/2011
      volumes: 12
  ids:
    openiti: 1061NajmDinGhazzi.HusnTanabbuh
  sources:
    - work: kahhala
      at: 11/288
      for:
        - name
        - author
    - work: zirikli
      at: نجم الدين الغزي
      for:
        - name
        - author
  review:
    status: model-labelled
