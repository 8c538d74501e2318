- id: al-ibtihaj-bi-nur-al-siraj
  name:
    ar: الابتهاج بنور السراج
    en: al-Ibtihaj bi-Nur al-Siraj
    translit: al-Ibtihāj bi-nūr al-Sirāj
  genres:
    - piety
  prominence: 2
  sources:
    - work: idah
      at: 1/9
      for:
        - name
        - author
    - work: kahhala
      at: 2/56
      for:
        - name
        - author
    - work: tdv
      at: belgaysi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mujalli-al-asrar-wa-al-haqaiq
  name:
    ar: مجلي الأسرار والحقائق فيما يتعلق بالصلاة على خير الخلائق
    en: Mujalli al-Asrar wa-l-Haqa'iq fima Yata'allaq bi-l-Salat ala Khayr al-Khala'iq
    translit: Mujallī al-asrār wa-al-ḥaqāʼiq fīmā yataʻallaq bi-al-ṣalāh ʻalá khayr al-khalāʼiq
  genres:
    - piety
  prominence: 2
  sources:
    - work: kahhala
      at: 2/56
      for:
        - name
        - author
    - work: tdv
      at: belgaysi
      for:
        - name
        - author
  review:
    status: model-labelled
