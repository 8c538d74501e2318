- id: kashf-al-qina-an-matn-wa-sharh-abi-shuja
  name:
    ar: كشف القناع عن متن وشرح أبي شجاع
    en: Kashf al-Qina an Matn wa-Sharh Abi Shuja
    translit: Kashf al-qināʻ ʻan matn wa-sharḥ Abī Shujāʻ
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/550
      for:
        - name
        - author
    - work: idah
      at: 2/364
      for:
        - name
        - author
    - work: kahhala
      at: 5/187
      for:
        - name
        - author
  review:
    status: model-labelled
