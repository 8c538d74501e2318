- id: tafsir-gharib-sibawayh
  name:
    ar: تفسير غريب سيبويه
    en: Tafsir Gharib Sibawayh
    translit: Tafsīr gharīb Sībawayh
  genres:
    - grammar
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/422
      for:
        - name
        - author
    - work: idah
      at: 2/282
      for:
        - name
        - author
    - work: tdv
      at: cermi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tathniya-wa-l-jam-abu-umar-al-jarmi
  name:
    ar: التثنية والجمع لأبي عمر الجرمي
    en: al-Tathniya wa-l-Jam li-Abi Umar al-Jarmi
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 5/3
      for:
        - name
        - author
    - work: hadiyya
      at: 1/422
      for:
        - name
        - author
    - work: idah
      at: 2/280
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-arud-abu-umar-al-jarmi
  name:
    ar: كتاب العروض لأبي عمر الجرمي
    en: Kitab al-Arud li-Abi Umar al-Jarmi
  genres:
    - prosody
  prominence: 1
  sources:
    - work: kahhala
      at: 5/3
      for:
        - name
        - author
    - work: hadiyya
      at: 1/422
      for:
        - name
        - author
    - work: idah
      at: 2/314
      for:
        - name
        - author
  review:
    status: model-labelled
