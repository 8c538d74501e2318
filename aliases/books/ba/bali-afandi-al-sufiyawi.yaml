- id: sharh-fusus-al-hikam-li-bali-afandi-al-sufiyawi
  name:
    ar: شرح فصوص الحكم لبالي أفندي الصوفيوي
    en: Sharh Fusus al-Hikam li-Bali Afandi al-Sufiyawi
    translit: Sharḥ Fuṣūṣ al-ḥikam li-Bālī Afandī al-Ṣūfiyawī
  genres:
    - sufism
  prominence: 2
  relations:
    commentary-on:
      - fusus-al-hikam
  sources:
    - work: tdv
      at: bali-efendi-sofyali
      for:
        - name
        - author
  review:
    status: model-labelled
