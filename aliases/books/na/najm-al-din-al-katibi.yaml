- id: al-risala-al-shamsiyya
  name:
    ar: الرسالة الشمسية
    en: al-Risala al-Shamsiyya
    translit: al-Risālah al-Shamsīyah
  genres:
    - logic
  prominence: 3
  aliases:
    short-title:
      - الشمسية
    full-title:
      - الشمسية في القواعد المنطقية
    english-title:
      - The Rules of Logic
  sources:
    - work: kahhala
      at: 7/159
      for:
        - name
        - author
    - work: fihrist
      at: work_20260
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hikmat-al-ayn
  name:
    ar: حكمة العين
    en: Hikmat al-Ayn
  genres:
    - philosophy
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/713
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jami-al-daqaiq
  name:
    ar: جامع الدقائق في كشف الحقائق
    en: Jami al-Daqa'iq fi Kashf al-Haqa'iq
    translit: Jāmiʻ al-daqāʼiq fī kashf al-ḥaqāʼiq
  genres:
    - logic
    - philosophy
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/713
      for:
        - name
        - author
    - work: kahhala
      at: 7/159
      for:
        - name
        - author
    - work: tdv
      at: katibi-ali-b-omer
      for:
        - name
        - author
    - work: fihrist
      at: work_4096
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ayn-al-qawaid
  name:
    ar: عين القواعد
    en: Ayn al-Qawa'id
    translit: ʻAyn al-qawāʻid
  genres:
    - logic
  prominence: 2
  sources:
    - work: kashf
      at: 2/1182
      for:
        - name
        - author
    - work: hadiyya
      at: 1/713
      for:
        - name
        - author
    - work: kahhala
      at: 7/159
      for:
        - name
        - author
    - work: tdv
      at: katibi-ali-b-omer
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bahr-al-fawaid
  name:
    ar: بحر الفوائد في شرح عين القواعد
    en: Bahr al-Fawa'id fi Sharh Ayn al-Qawa'id
    translit: Baḥr al-fawāʼid fī sharḥ ʻAyn al-qawāʻid
  genres:
    - logic
  prominence: 2
  relations:
    commentary-on:
      - ayn-al-qawaid
  sources:
    - work: hadiyya
      at: 1/713
      for:
        - author
      says:
        name: بحر الفوائد شرح عين العقائد
  review:
    status: model-labelled

- id: al-munassas-fi-sharh-al-mulakhkhas
  name:
    ar: المنصص في شرح الملخص
    en: al-Munassas fi Sharh al-Mulakhkhas
    translit: al-Munaṣṣaṣ fī sharḥ al-Mulakhkhaṣ
  genres:
    - philosophy
    - logic
  prominence: 2
  relations:
    commentary-on:
      - al-mulakhkhas-fi-al-mantiq-wa-al-hikma
  sources:
    - work: hadiyya
      at: 1/713
      for:
        - name
        - author
    - work: kahhala
      at: 7/159
      for:
        - author
      says:
        name: شرح الملخص
  review:
    status: model-labelled

- id: al-mufassal-fi-sharh-al-muhassal
  name:
    ar: المفصل في شرح المحصل
    en: al-Mufassal fi Sharh al-Muhassal
    translit: al-Mufaṣṣal fī sharḥ al-Muḥaṣṣal
  genres:
    - creed
  prominence: 2
  relations:
    commentary-on:
      - muhassal-afkar-al-mutaqaddimin
  sources:
    - work: hadiyya
      at: 1/713
      for:
        - name
        - author
    - work: kahhala
      at: 7/159
      for:
        - author
  review:
    status: model-labelled
