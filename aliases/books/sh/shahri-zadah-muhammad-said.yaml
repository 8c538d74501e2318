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
