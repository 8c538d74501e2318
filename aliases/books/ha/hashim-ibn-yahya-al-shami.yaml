- id: mawarid-al-zaman-al-mukhtasar
  name:
    ar: موارد الظمآن المختصر من إغاثة اللهفان
    en: Mawarid al-Zam'an al-Mukhtasar min Ighathat al-Lahfan
    translit: Mawārid al-ẓamʼān al-mukhtaṣar min Ighāthat al-lahfān
  genres:
    - piety
  prominence: 1
  relations:
    abridgement-of:
      - ighathat-al-lahfan
  sources:
    - work: hadiyya
      at: 2/504
      for:
        - name
        - author
    - work: idah
      at: 2/598
      for:
        - author
    - work: kahhala
      at: 13/134
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nujum-al-anzar
  name:
    ar: نجوم الأنظار على البحر الزخار
    en: Nujum al-Anzar ala al-Bahr al-Zakhkhar
    translit: Nujūm al-anẓār ʻalá al-Baḥr al-zakhkhār
  genres:
    - zaydi-fiqh
  prominence: 1
  relations:
    gloss-on:
      - al-bahr-al-zakhkhar-ibn-al-murtada
  sources:
    - work: hadiyya
      at: 2/504
      for:
        - name
        - author
    - work: idah
      at: 2/627
      for:
        - name
        - author
    - work: kahhala
      at: 13/134
      for:
        - name
        - author
  review:
    status: model-labelled

- id: siyanat-al-aqaid-ala-sharh-al-qalaid
  name:
    ar: صيانة العقائد على شرح القلائد
    en: Siyanat al-Aqa'id ala Sharh al-Qala'id
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 13/134
      for:
        - name
        - author
    - work: hadiyya
      at: 2/504
      for:
        - name
        - author
  review:
    status: model-labelled
