- id: sharh-fusus-al-hikam-al-qaysari
  name:
    ar: شرح فصوص الحكم
    en: Sharh Fusus al-Hikam
  genres:
    - sufism
  prominence: 2
  aliases:
    full-title:
      - مطلع خصوص الكلم في معاني فصوص الحكم
  relations:
    commentary-on:
      - fusus-al-hikam
  sources:
    - work: kashf
      at: 2/1720
      for:
        - author
    - work: hadiyya
      at: 1/361
      for:
        - author
    - work: kahhala
      at: 4/142
      for:
        - author
    - work: fihrist
      at: work_20034
      for:
        - name
        - author
  review:
    status: model-labelled
