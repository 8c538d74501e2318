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
  review:
    status: model-labelled
