- id: qurrat-al-absar
  name:
    ar: قرة الأبصار في نتائج التواريخ والأخبار
    en: Qurrat al-Absar fi Nata'ij al-Tawarikh wa-l-Akhbar
    translit: Qurrat al-abṣār fī natāʼij al-tawārīkh wa-al-akhbār
  language: ota
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/332
      for:
        - name
        - author
    - work: idah
      at: 2/223
      for:
        - name
        - author
    - work: kahhala
      at: 10/27
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zubdat-al-akhbar-al-mutaalliqa-bi-l-bihar
  name:
    ar: زبدة الأخبار المتعلقة بالبحار
    en: Zubdat al-Akhbar al-Muta'alliqa bi-l-Bihar
  language: ota
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 10/27
      for:
        - name
        - author
    - work: hadiyya
      at: 2/332
      for:
        - name
        - author
    - work: idah
      at: 1/608
      for:
        - name
        - author
        - language
    - work: tdv
      at: sehrizade-mehmed-said
      for:
        - name
        - author
  review:
    status: model-labelled
