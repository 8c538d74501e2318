- id: al-itisam-fi-sharh-abyat-al-isam
  name:
    ar: الاعتصام في شرح أبيات العصام
    en: al-I'tisam fi Sharh Abyat al-Isam
    translit: al-Iʻtiṣām fī sharḥ abyāt al-ʻIṣām
  genres:
    - grammar
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/37
      for:
        - name
        - author
    - work: kahhala
      at: 1/114
      for:
        - name
        - author
    - work: tdv
      at: vahdi-efendi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sami-ala-abyat-al-jami
  name:
    ar: السامي على أبيات الجامي
    en: al-Sami ala Abyat al-Jami
    translit: al-Sāmī ʻalá abyāt al-Jāmī
  genres:
    - grammar
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/37
      for:
        - name
        - author
    - work: tdv
      at: vahdi-efendi
      for:
        - name
        - author
  review:
    status: model-labelled
