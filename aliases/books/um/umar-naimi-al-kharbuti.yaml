- id: asidat-al-shuhda-fi-sharh-qasidat-al-burda
  name:
    ar: عصيدة الشهدة في شرح قصيدة البردة
    en: Asidat al-Shuhda fi Sharh Qasidat al-Burda
  genres:
    - poetry
  prominence: 2
  aliases:
    short-title:
      - عصيدة الشهدة
  relations:
    commentary-on:
      - qasidat-al-burda
  sources:
    - work: hadiyya
      at: 1/801
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-izhar-umar-naimi-al-kharbuti
  name:
    ar: شرح الإظهار لعمر نعيمي الخربوتي
    en: Sharh al-Izhar li-Umar Na'imi al-Kharbuti
  genres:
    - grammar
  prominence: 1
  relations:
    commentary-on:
      - izhar-al-asrar
  sources:
    - work: kahhala
      at: 7/275
      for:
        - name
        - author
    - work: hadiyya
      at: 1/801
      for:
        - name
        - author
    - work: idah
      at: 1/96
      for:
        - name
        - author
  review:
    status: model-labelled
