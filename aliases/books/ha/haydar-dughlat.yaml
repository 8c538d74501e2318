- id: tarikh-i-rashidi
  name:
    ar: تاريخ رشيدي
    en: Tarikh-i Rashidi
  language: fa
  genres:
    - history
  prominence: 2
  aliases:
    english-title:
      - A History of the Moghuls of Central Asia
  sources:
    - work: kashf
      at: 1/295
      for:
        - name
        - author
    - work: fihrist
      at: work_1164
      for:
        - name
        - author
  review:
    status: model-labelled
