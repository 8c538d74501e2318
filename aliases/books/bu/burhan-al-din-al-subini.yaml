- id: iqdar-al-raid
  name:
    ar: إقدار الرائض على الفتوى في الفرائض
    en: Iqdar al-Ra'id ala al-Fatwa fi al-Fara'id
    translit: Iqdār al-rāʼiḍ ʻalá al-fatwá fī al-farāʼiḍ
  genres:
    - inheritance
  prominence: 1
  sources:
    - work: kashf
      at: 1/136
      for:
        - name
        - author
    - work: hadiyya
      at: 1/20
      for:
        - name
        - author
    - work: kahhala
      at: 1/70
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ibtihaj-fi-lughat-al-minhaj
  name:
    ar: الابتهاج في لغات المنهاج
    en: al-Ibtihaj fi Lughat al-Minhaj
  genres:
    - shafii-fiqh
  prominence: 1
  relations:
    commentary-on:
      - minhaj-al-talibin
  sources:
    - work: kahhala
      at: 1/70
      for:
        - name
        - author
    - work: hadiyya
      at: 1/20
      for:
        - name
        - author
    - work: idah
      at: 1/9
      for:
        - name
        - author
  review:
    status: model-labelled
