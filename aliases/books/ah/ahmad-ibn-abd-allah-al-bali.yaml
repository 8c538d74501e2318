- id: al-dhukhr-al-harir
  name:
    ar: الذخر الحرير بشرح مختصر التحرير
    en: al-Dhukhr al-Harir
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 250
      editor: وائل محمد بكر زهران الشنشوري
      publisher: المكتبة العمرية
      year: 1441/2020
  sources:
    - work: kahhala
      at: 1/285
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-rawd-al-nadi
  name:
    ar: الروض الندي شرح كافي المبتدي
    en: al-Rawd al-Nadi
  genres:
    - hanbali-fiqh
  prominence: 2
  editions:
    - shamela: 14153
      publisher: المؤسسة السعيدية
      place: الرياض
  relations:
    commentary-on:
      - kafi-al-mubtadi
  ids:
    openiti: 1189ShihabDinBacli.RawdNadi
  sources:
    - work: idah
      at: 1/590
      for:
        - name
        - author
    - work: hadiyya
      at: 1/179
      for:
        - name
        - author
  review:
    status: model-labelled

- id: munyat-al-raid
  name:
    ar: منية الرائض لشرح عمدة كل فارض
    en: Munyat al-Ra'id li-Sharh Umdat Kull Farid
    translit: Munyat al-rāʼiḍ li-sharḥ ʻUmdat kull fāriḍ
  genres:
    - inheritance
  prominence: 1
  relations:
    commentary-on:
      - umdat-kull-farid
  sources:
    - work: hadiyya
      at: 1/179
      for:
        - name
        - author
    - work: idah
      at: 2/596
      for:
        - name
        - author
    - work: kahhala
      at: 1/285
      for:
        - name
        - author
  review:
    status: model-labelled
