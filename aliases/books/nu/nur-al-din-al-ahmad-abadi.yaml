- id: al-tariq-al-amam-fi-sharh-fusus-al-hikam
  name:
    ar: الطريق الأمم في شرح فصوص الحكم
    en: al-Tariq al-Amam fi Sharh Fusus al-Hikam
  genres:
    - sufism
  prominence: 1
  relations:
    commentary-on:
      - fusus-al-hikam
  sources:
    - work: kahhala
      at: 2/111
      for:
        - name
        - author
    - work: hadiyya
      at: 1/173
      for:
        - name
        - author
    - work: idah
      at: 2/84
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nur-al-qari-fi-sharh-sahih-al-bukhari
  name:
    ar: نور القاري في شرح صحيح البخاري
    en: Nur al-Qari fi Sharh Sahih al-Bukhari
  genres:
    - hadith-commentary
  prominence: 1
  relations:
    commentary-on:
      - sahih-al-bukhari
  sources:
    - work: kahhala
      at: 2/111
      for:
        - name
        - author
    - work: idah
      at: 2/686
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hall-al-maaqid-li-hashiyat-sharh-al-maqasid
  name:
    ar: حل المعاقد لحاشية شرح المقاصد
    en: Hall al-Ma'aqid li-Hashiyat Sharh al-Maqasid
  genres:
    - creed
  prominence: 1
  relations:
    gloss-on:
      - sharh-al-maqasid
  sources:
    - work: hadiyya
      at: 1/173
      for:
        - name
        - author
    - work: idah
      at: 1/417
      for:
        - name
        - author
  review:
    status: model-labelled
