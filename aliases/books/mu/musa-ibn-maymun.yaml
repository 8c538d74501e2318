- id: dalalat-al-hairin
  name:
    ar: دلالة الحائرين
    en: Dalalat al-Ha'irin
    translit: Dalālat al-ḥāʼirīn
  genres:
    - philosophy
  prominence: 4
  aliases:
    english-title:
      - The Guide for the Perplexed
      - The Guide of the Perplexed
    english-gloss:
      - Moreh Nevukhim
      - Dux Neutrorum
      - Doctor Perplexorum
      - More Nebuchim
  translations:
    - language: fr
      title: Le Guide des égarés
    - language: de
      title: Führer der Unschlüssigen
    - language: ru
      title: Путеводитель растерянных
    - language: es
      title: Guía de perplejos
  editions:
    - editor: Salomon Munk
      place: Paris
      year: 1856-1866 CE
      volumes: 3
    - editor: حسين آتاي
      place: أنقرة
      volumes: 1
  ids:
    openiti: 0601MusaIbnMaymun.DalalatHairin
  sources:
    - work: kahhala
      at: 13/48
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fusul-musa-fi-al-tibb
  name:
    ar: فصول موسى في الطب
    en: Fusul Musa fi al-Tibb
  genres:
    - medicine
  prominence: 2
  aliases:
    english-title:
      - Medical Aphorisms
  sources:
    - work: kahhala
      at: 13/48
      for:
        - author
  review:
    status: model-labelled

- id: al-risala-al-yamaniyya
  name:
    ar: الرسالة اليمنية
    en: al-Risala al-Yamaniyya
  genres:
    - creed
  prominence: 2
  aliases:
    english-title:
      - Epistle to Yemen
  review:
    status: model-labelled

- id: sharh-fusul-abuqrat-li-musa-ibn-maymun
  name:
    ar: شرح فصول أبقراط لموسى بن ميمون
    en: Sharh Fusul Abuqrat li-Musa ibn Maymun
    translit: Sharḥ Fuṣūl Abuqrāṭ li-Mūsá ibn Maymūn
  genres:
    - medicine
  prominence: 2
  relations:
    commentary-on:
      - fusul-abuqrat
  ids:
    openiti: 0601MusaIbnMaymun.SharhFusulAbuqrat
  sources:
    - work: fihrist
      at: work_20535
      for:
        - name
        - author
    - work: openiti
      at: 0601MusaIbnMaymun.SharhFusulAbuqrat
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-sumum-li-musa-ibn-maymun
  name:
    ar: كتاب السموم لموسى بن ميمون
    en: Kitab al-Sumum li-Musa ibn Maymun
    translit: Kitāb al-Sumūm li-Mūsá ibn Maymūn
  genres:
    - medicine
  prominence: 2
  ids:
    openiti: 0601MusaIbnMaymun.KitabSumum
  sources:
    - work: openiti
      at: 0601MusaIbnMaymun.KitabSumum
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahdhib-al-istikmal
  name:
    ar: تهذيب الاستكمال
    en: Tahdhib al-Istikmal
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 13/48
      for:
        - name
        - author
  review:
    status: model-labelled
