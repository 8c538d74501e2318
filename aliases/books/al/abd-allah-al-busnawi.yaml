- id: tajalli-al-nur-al-mubin
  name:
    ar: تجلي النور المبين في مرآة إياك نعبد وإياك نستعين
    en: Tajalli al-Nur al-Mubin fi Mir'at Iyyaka Na'budu wa-Iyyaka Nasta'in
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 6/81
      for:
        - name
        - author
    - work: hadiyya
      at: 1/476
      for:
        - name
        - author
    - work: idah
      at: 1/228
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qurrat-ayn-al-shuhud-wa-mirat-arais-maani-al-ghayb-wa-l-wujud
  name:
    ar: قرة عين الشهود ومرآة عرائس معاني الغيب والوجود
    en: Qurrat Ayn al-Shuhud wa-Mir'at Ara'is Ma'ani al-Ghayb wa-l-Wujud
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 6/81
      for:
        - name
        - author
    - work: hadiyya
      at: 1/476
      for:
        - name
        - author
    - work: idah
      at: 2/224
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tajalliyat-arais-al-nusus
  name:
    ar: تجليات عرائس النصوص في منصات حكم الفصوص
    en: Tajalliyat Ara'is al-Nusus fi Manassat Hikam al-Fusus
  language: ota
  genres:
    - sufism
  prominence: 2
  relations:
    commentary-on:
      - fusus-al-hikam
  sources:
    - work: kahhala
      at: 6/81
      for:
        - author
      says:
        name: تجليات عرائس النصوص في منصات الفصوص للشيخ الأكبر
    - work: hadiyya
      at: 1/476
      for:
        - author
      says:
        name: تجلبات عرائس النصوص في منصات الفصوص للشيخ الأكبر
  review:
    status: model-labelled
