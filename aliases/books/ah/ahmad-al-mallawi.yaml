- id: sharh-al-samarqandiyya-li-al-mallawi
  name:
    ar: شرح السمرقندية للملوي
    en: Sharh al-Samarqandiyya li-l-Mallawi
    translit: Sharḥ al-Samarqandīyah lil-Mallawī
  genres:
    - rhetoric
  prominence: 2
  relations:
    commentary-on:
      - faraid-al-fawaid
  sources:
    - work: kahhala
      at: 1/278
      for:
        - name
        - author
    - work: fihrist
      at: work_4851
      for:
        - name
        - author
  review:
    status: model-labelled

- id: uqud-al-durar-ala-sharh-dibajat-al-mukhtasar
  name:
    ar: عقود الدرر على شرح ديباجة المختصر
    en: Uqud al-Durar ala Sharh Dibajat al-Mukhtasar
  genres:
    - rhetoric
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/178
      for:
        - name
        - author
    - work: idah
      at: 2/113
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-al-ilah-bi-iddat-ma-yandarij-min-al-aqaid-fi-la-ilaha-illa-allah
  name:
    ar: فتح الإله بعدة ما يندرج من العقائد في لا إله إلا الله
    en: Fath al-Ilah bi-Iddat Ma Yandarij min al-Aqa'id fi La Ilaha illa Allah
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/178
      for:
        - name
        - author
    - work: idah
      at: 2/159
      for:
        - name
        - author
  review:
    status: model-labelled

- id: manhal-al-tahqiq-fi-masalat-al-gharaniq
  name:
    ar: منهل التحقيق في مسألة الغرانيق
    en: Manhal al-Tahqiq fi Mas'alat al-Gharaniq
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/178
      for:
        - name
        - author
    - work: idah
      at: 2/593
      for:
        - author
  review:
    status: model-labelled
