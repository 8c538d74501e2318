- id: rashahat-ayn-al-hayat
  name:
    ar: رشحات عين الحياة
    en: Rashahat Ayn al-Hayat
  language: fa
  genres:
    - sufism
    - biography
  prominence: 2
  aliases:
    english-title:
      - Beads of Dew from the Source of Life
  sources:
    - work: kashf
      at: 1/903
      for:
        - name
      says:
        author: حسين بن علي الواعظ الكاشفي
  review:
    status: model-labelled

- id: mahmud-va-ayaz-li-fakhr-al-din-ali-safi
  name:
    ar: محمود وأياز لفخر الدين علي صفي
    en: Mahmud va Ayaz li-Fakhr al-Din Ali Safi
  language: fa
  genres:
    - poetry
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/743
      for:
        - name
        - author
        - language
    - work: idah
      at: 2/445
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: anis-al-arifin-li-fakhr-al-din-ali-safi
  name:
    ar: أنيس العارفين لفخر الدين علي صفي
    en: Anis al-Arifin li-Fakhr al-Din Ali Safi
  language: fa
  genres:
    - piety
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/743
      for:
        - name
        - author
        - language
    - work: fihrist
      at: work_11092
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: lataif-al-tawaif
  name:
    ar: لطائف الطوائف
    en: Lata'if al-Tawa'if
  language: fa
  genres:
    - literature
  prominence: 2
  sources:
    - work: kahhala
      at: 7/76
      for:
        - name
        - author
    - work: fihrist
      at: work_5080
      for:
        - name
        - author
        - language
    - work: idah
      at: 2/404
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: hirz-al-aman-min-fitan-al-zaman
  name:
    ar: حرز الأمان من فتن الزمان
    en: Hirz al-Aman min Fitan al-Zaman
  language: fa
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 7/76
      for:
        - name
        - author
    - work: fihrist
      at: work_7405
      for:
        - name
        - author
        - language
    - work: kashf
      at: 1/646
      for:
        - author
        - language
      says:
        name: حرز الأمان من فتن آخر الزمان
  review:
    status: model-labelled
