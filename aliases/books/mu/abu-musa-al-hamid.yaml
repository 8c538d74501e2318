- id: al-mukhtasar-fi-al-nahw-li-al-hamid
  name:
    ar: المختصر في النحو للحامض
    en: al-Mukhtasar fi al-Nahw li-l-Hamid
    translit: al-Mukhtaṣar fī al-naḥw lil-Ḥāmiḍ
  genres:
    - grammar
  prominence: 2
  sources:
    - work: kashf
      at: 2/1630
      for:
        - name
        - author
    - work: hadiyya
      at: 1/396
      for:
        - name
        - author
    - work: kahhala
      at: 4/273
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wuhush-li-al-hamid
  name:
    ar: الوحوش للحامض
    en: al-Wuhush li-l-Hamid
    translit: al-Wuḥūsh lil-Ḥāmiḍ
  genres:
    - philology
  prominence: 2
  sources:
    - work: kashf
      at: 2/1469
      for:
        - name
        - author
    - work: hadiyya
      at: 1/396
      for:
        - name
        - author
    - work: kahhala
      at: 4/273
      for:
        - name
        - author
  review:
    status: model-labelled

- id: gharib-al-hadith-abu-musa-al-hamid
  name:
    ar: غريب الحديث لأبي موسى الحامض
    en: Gharib al-Hadith li-Abi Musa al-Hamid
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 4/273
      for:
        - name
        - author
    - work: hadiyya
      at: 1/396
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khalq-al-insan-abu-musa-al-hamid
  name:
    ar: خلق الإنسان لأبي موسى الحامض
    en: Khalq al-Insan li-Abi Musa al-Hamid
  genres:
    - philology
  prominence: 1
  sources:
    - work: kahhala
      at: 4/273
      for:
        - name
        - author
    - work: hadiyya
      at: 1/396
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-sabq-wa-l-nidal-abu-musa-al-hamid
  name:
    ar: كتاب السبق والنضال لأبي موسى الحامض
    en: Kitab al-Sabq wa-l-Nidal li-Abi Musa al-Hamid
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/396
      for:
        - name
        - author
    - work: kashf
      at: 2/1424
      for:
        - name
        - author
  review:
    status: model-labelled
