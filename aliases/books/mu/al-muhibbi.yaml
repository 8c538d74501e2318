- id: khulasat-al-athar
  name:
    ar: خلاصة الأثر في أعيان القرن الحادي عشر
    en: Khulasat al-Athar
    translit: Khulāṣat al-athar fī aʻyān al-qarn al-ḥādī ʻashar
  genres:
    - biography
  prominence: 3
  aliases:
    short-title:
      - خلاصة الأثر
  editions:
    - shamela: 6678
      publisher: دار صادر
      place: بيروت
      volumes: 4
  ids:
    openiti: 1111MuhammadAminMuhibbi.KhulasatAthar
  sources:
    - work: idah
      at: 1/432
      for:
        - author
    - work: hadiyya
      at: 2/307
      for:
        - author
    - work: kahhala
      at: 9/78
      for:
        - author
  review:
    status: model-labelled

- id: nafhat-al-rayhana
  name:
    ar: نفحة الريحانة ورشحة طلاء الحانة
    en: Nafhat al-Rayhana
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 579
  relations:
    continuation-of:
      - rayhanat-al-alibba
  ids:
    openiti: 1111MuhammadAminMuhibbi.NafahatRayhana
  sources:
    - work: idah
      at: 2/669
      for:
        - name
        - author
    - work: kahhala
      at: 9/78
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qasd-al-sabil
  name:
    ar: قصد السبيل فيما في اللغة العربية من الدخيل
    en: Qasd al-Sabil fima fi al-Lugha al-Arabiyya min al-Dakhil
    translit: Qaṣd al-sabīl fīmā fī al-lughah al-ʻArabīyah min al-dakhīl
  genres:
    - dictionaries
    - philology
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/307
      for:
        - author
      says:
        name: قصد السبيل فيما في لغة العرب من الدخيل
    - work: idah
      at: 2/227
      for:
        - author
      says:
        name: قصد السبيل فيما في لغة العرب من الدخيل
    - work: kahhala
      at: 9/78
      for:
        - author
      says:
        name: قصد السبيل فيما في لغة العرب من الدخيل
    - work: tdv
      at: muhibbi-muhammed-emin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dhayl-nafhat-al-rayhana-li-al-muhibbi
  name:
    ar: ذيل نفحة الريحانة للمحبي
    en: Dhayl Nafhat al-Rayhana li-l-Muhibbi
    translit: Dhayl Nafḥat al-rayḥānah lil-Muḥibbī
  genres:
    - biography
    - literature
  prominence: 2
  relations:
    continuation-of:
      - nafhat-al-rayhana
  ids:
    openiti: 1111MuhammadAminMuhibbi.DhaylNafahatRayhana
  sources:
    - work: tdv
      at: muhibbi-muhammed-emin
      for:
        - name
        - author
    - work: openiti
      at: 1111MuhammadAminMuhibbi.DhaylNafahatRayhana
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durr-al-marsuf
  name:
    ar: الدر المرصوف في الصفة والموصوف
    en: al-Durr al-Marsuf fi al-Sifa wa-l-Mawsuf
    translit: al-Durr al-marṣūf fī al-ṣifah wa-al-mawṣūf
  genres:
    - philology
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/307
      for:
        - author
      says:
        name: الدر الموصوف في الصفة والموصوف
    - work: kahhala
      at: 9/78
      for:
        - author
      says:
        name: الدر الموصوف في الصفة والموصوف
    - work: tdv
      at: muhibbi-muhammed-emin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ma-yuawwalu-alayhi
  name:
    ar: ما يعول عليه في المضاف والمضاف إليه
    en: Ma Yu'awwalu Alayhi fi al-Mudaf wa-l-Mudaf Ilayhi
    translit: Mā yuʻawwalu ʻalayhi fī al-muḍāf wa-al-muḍāf ilayhi
  genres:
    - philology
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/307
      for:
        - author
    - work: tdv
      at: muhibbi-muhammed-emin
      for:
        - name
        - author
  review:
    status: model-labelled
