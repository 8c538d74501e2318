- id: muntaha-al-iradat
  name:
    ar: منتهى الإرادات
    en: Muntaha al-Iradat
    translit: Muntahá al-irādāt
  genres:
    - hanbali-fiqh
  prominence: 3
  aliases:
    full-title:
      - منتهى الإرادات في جمع المقنع مع التنقيح وزيادات
  editions:
    - shamela: 13664
      editor: عبد الله بن عبد المحسن التركي
      publisher: مؤسسة الرسالة
      year: 1419/1999
      volumes: 5
  ids:
    openiti: 0972IbnAhmadIbnNajjarHanbali.MuntahaIradat
  sources:
    - work: kashf
      at: 2/1853
      for:
        - name
        - author
    - work: hadiyya
      at: 2/255
      for:
        - name
        - author
    - work: kahhala
      at: 8/276
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-kawkab-al-munir
  name:
    ar: شرح الكوكب المنير
    en: Sharh al-Kawkab al-Munir
    translit: Sharḥ al-Kawkab al-munīr
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    popular-name:
      - شرح مختصر التحرير
  editions:
    - shamela: 12019
      editor: محمد الزحيلي ونزيه حماد
      publisher: مكتبة العبيكان
      year: 1418/1997
      volumes: 4
  ids:
    openiti: 0972IbnAhmadIbnNajjarHanbali.SharhKawkabMunir
  sources:
    - work: openiti
      at: 0972IbnAhmadIbnNajjarHanbali.SharhKawkabMunir
      for:
        - author
    - work: shamela
      at: "12019"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maunat-uli-al-nuha
  name:
    ar: معونة أولي النهى شرح المنتهى
    en: Ma'unat Uli al-Nuha
  genres:
    - hanbali-fiqh
  prominence: 2
  aliases:
    short-title:
      - معونة أولي النهى
  editions:
    - shamela: 776
      editor: عبد الملك بن عبد الله دهيش
      year: 1429/2008
  relations:
    commentary-on:
      - muntaha-al-iradat
  review:
    status: model-labelled
