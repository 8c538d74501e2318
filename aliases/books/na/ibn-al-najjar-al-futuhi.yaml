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
      editor: التركي
  ids:
    openiti: 0972IbnAhmadIbnNajjarHanbali.MuntahaIradat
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
      publisher: مكتبة العبيكان
  ids:
    openiti: 0972IbnAhmadIbnNajjarHanbali.SharhKawkabMunir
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
  relations:
    commentary-on:
      - muntaha-al-iradat
  review:
    status: model-labelled
