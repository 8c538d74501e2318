- id: tadbir-al-mutawahhid
  name:
    ar: تدبير المتوحد
    en: Tadbir al-Mutawahhid
    translit: Tadbīr al-mutawaḥḥid
  genres:
    - philosophy
  prominence: 3
  aliases:
    english-title:
      - The Governance of the Solitary
    english-gloss:
      - The Rule of the Solitary
      - The Regimen of the Solitary
  translations:
    - language: fr
      title: La Conduite de l'isolé
    - language: es
      title: El régimen del solitario
  sources:
    - work: hadiyya
      at: 2/87
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rasail-falsafiyya-ibn-bajja
  name:
    ar: رسائل فلسفية
    en: Rasa'il Falsafiyya
  genres:
    - philosophy
  prominence: 1
  editions:
    - shamela: 8301
  ids:
    openiti: 0533IbnBajja.RasailFalsafiyya
  sources:
    - work: openiti
      at: 0533IbnBajja.RasailFalsafiyya
      for:
        - author
    - work: shamela
      at: "8301"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ittisal-al-aql
  name:
    ar: اتصال العقل بالإنسان
    en: Ittisal al-Aql bi-l-Insan
    translit: Ittiṣāl al-ʻaql bi-al-insān
  genres:
    - philosophy
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/87
      for:
        - name
        - author
    - work: tdv
      at: ibn-bacce
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-sama-al-tabii-li-ibn-bajjah
  name:
    ar: شرح السماع الطبيعي لابن باجه
    en: Sharh al-Sama al-Tabi'i li-Ibn Bajjah
    translit: Sharḥ al-Samāʻ al-ṭabīʻī li-Ibn Bājjah
  genres:
    - philosophy
  prominence: 2
  relations:
    commentary-on:
      - al-sama-al-tabii
  sources:
    - work: hadiyya
      at: 2/87
      for:
        - name
        - author
    - work: kahhala
      at: 12/103
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-nafs-li-ibn-bajjah
  name:
    ar: كتاب النفس لابن باجه
    en: Kitab al-Nafs li-Ibn Bajjah
    translit: Kitāb al-Nafs li-Ibn Bājjah
  genres:
    - philosophy
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/87
      for:
        - name
        - author
    - work: tdv
      at: ibn-bacce
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qawl-ala-bad-kitab-al-athar-al-ulwiyya-li-aristutalis
  name:
    ar: قول على بعض كتاب الآثار العلوية لأرسطوطاليس
    en: Qawl ala Ba'd Kitab al-Athar al-Ulwiyya li-Aristutalis
  genres:
    - philosophy
  prominence: 1
  sources:
    - work: kahhala
      at: 12/103
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kalam-ala-bad-kitab-al-nabat-li-aristutalis
  name:
    ar: كلام على بعض كتاب النبات لأرسطوطاليس
    en: Kalam ala Ba'd Kitab al-Nabat li-Aristutalis
  genres:
    - philosophy
  prominence: 1
  sources:
    - work: kahhala
      at: 12/103
      for:
        - name
        - author
  review:
    status: model-labelled
