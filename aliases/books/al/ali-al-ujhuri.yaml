- id: ghayat-al-bayan-li-hill-shurb-ma-la-yughayyib-al-aql-min-al-dukhan
  name:
    ar: غاية البيان لحل شرب ما لا يغيب العقل من الدخان
    en: Ghayat al-Bayan li-Hill Shurb ma la Yughayyib al-Aql min al-Dukhan
    translit: Ghāyat al-bayān li-ḥill shurb mā lā yughayyib al-ʻaql min al-dukhān
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 2/1190
      for:
        - name
        - author
    - work: hadiyya
      at: 1/758
      for:
        - name
        - author
    - work: tdv
      at: uchuri
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mawahib-al-jalil-fi-tahrir-ma-hawahu-mukhtasar-khalil
  name:
    ar: مواهب الجليل في تحرير ما حواه مختصر خليل
    en: Mawahib al-Jalil fi Tahrir ma Hawahu Mukhtasar Khalil
    translit: Mawāhib al-Jalīl fī taḥrīr mā ḥawāhu Mukhtaṣar Khalīl
  genres:
    - maliki-fiqh
  prominence: 1
  relations:
    commentary-on:
      - mukhtasar-khalil
  sources:
    - work: hadiyya
      at: 1/758
      for:
        - name
        - author
    - work: kahhala
      at: 7/207
      for:
        - name
        - author
  review:
    status: model-labelled
