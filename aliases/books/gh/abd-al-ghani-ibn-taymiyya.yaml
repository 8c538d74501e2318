- id: al-zawaid-ala-tafsir-al-walid
  name:
    ar: الزوائد على تفسير الوالد
    en: al-Zawa'id ala Tafsir al-Walid
    translit: al-Zawāʼid ʻalá Tafsīr al-wālid
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/589
      for:
        - name
        - author
    - work: idah
      at: 1/615
      for:
        - name
        - author
    - work: kahhala
      at: 5/276
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ihda-al-qurab
  name:
    ar: إهداء القرب إلى ساكن الترب
    en: Ihda al-Qurab ila Sakin al-Turab
    translit: Ihdāʼ al-qurab ilá sākin al-turab
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/589
      for:
        - author
    - work: idah
      at: 1/151
      for:
        - name
        - author
    - work: kahhala
      at: 5/276
      for:
        - name
        - author
  review:
    status: model-labelled
