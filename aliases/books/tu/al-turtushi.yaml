- id: siraj-al-muluk
  name:
    ar: سراج الملوك
    en: Siraj al-Muluk
    translit: Sirāj al-mulūk
  genres:
    - governance
  prominence: 3
  aliases:
    english-gloss:
      - The Lamp of Kings
      - A Lamp for Princes
  translations:
    - language: es
      title: Lámpara de los príncipes
  editions:
    - shamela: 1585
      year: 1289/1872
  ids:
    openiti: 0520IbnWalidTurtushi.SirajMuluk
  sources:
    - work: kashf
      at: 2/984
      for:
        - name
        - author
    - work: hadiyya
      at: 2/85
      for:
        - name
        - author
    - work: kahhala
      at: 12/96
      for:
        - name
        - author
    - work: zirikli
      at: الطرطوشي
      for:
        - name
        - author
    - work: fihrist
      at: work_4993
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hawadith-wa-al-bida
  name:
    ar: الحوادث والبدع
    en: al-Hawadith wa-l-Bida
  genres:
    - fiqh-topics
    - creed
  prominence: 2
  editions:
    - shamela: 8590
      editor: علي بن حسن الحلبي
      publisher: دار ابن الجوزي
      year: 1419/1998
  ids:
    openiti: 0520IbnWalidTurtushi.Hawadith
  sources:
    - work: kashf
      at: 2/1414
      for:
        - name
        - author
    - work: hadiyya
      at: 2/85
      for:
        - name
        - author
    - work: kahhala
      at: 12/96
      for:
        - name
        - author
    - work: zirikli
      at: الطرطوشي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mukhtasar-tafsir-al-thalabi-li-al-turtushi
  name:
    ar: مختصر تفسير الثعلبي للطرطوشي
    en: Mukhtasar Tafsir al-Tha'labi li-l-Turtushi
    translit: Mukhtaṣar Tafsīr al-Thaʻlabī lil-Ṭurṭūshī
  genres:
    - tafsir
  prominence: 2
  relations:
    abridgement-of:
      - tafsir-al-thalabi
  sources:
    - work: kahhala
      at: 12/96
      for:
        - author
    - work: zirikli
      at: الطرطوشي
      for:
        - name
        - author
    - work: tdv
      at: turtusi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: birr-al-walidayn-li-al-turtushi
  name:
    ar: بر الوالدين للطرطوشي
    en: Birr al-Walidayn li-l-Turtushi
    translit: Birr al-wālidayn lil-Ṭurṭūshī
  genres:
    - piety
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/85
      for:
        - name
        - author
    - work: tdv
      at: turtusi
      for:
        - name
        - author
  review:
    status: model-labelled
