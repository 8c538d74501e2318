- id: hashiya-ala-sharh-al-ghaya-li-ibrahim-al-birmawi
  name:
    ar: حاشية على شرح الغاية لإبراهيم البرماوي
    en: Hashiya ala Sharh al-Ghaya li-Ibrahim al-Birmawi
    translit: Ḥāshiyah ʻalá Sharḥ al-Ghāyah li-Ibrāhīm al-Birmāwī
  genres:
    - shafii-fiqh
  prominence: 2
  relations:
    gloss-on:
      - fath-al-qarib
  sources:
    - work: hadiyya
      at: 1/36
      for:
        - name
        - author
    - work: kahhala
      at: 1/85
      for:
        - name
        - author
    - work: tdv
      at: birmavi-ibrahim-b-muhammed
      for:
        - name
        - author
    - work: fihrist
      at: work_10849
      for:
        - name
        - author
  review:
    status: model-labelled
