- id: kashf-al-itiqad
  name:
    ar: كشف الاعتقاد في الرد على مذهب الإلحاد
    en: Kashf al-I'tiqad fi al-Radd ala Madhhab al-Ilhad
    translit: Kashf al-iʻtiqād fī al-radd ʻalá madhhab al-ilḥād
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 2/1487
      for:
        - name
        - author
    - work: hadiyya
      at: 1/616
      for:
        - name
        - author
    - work: kahhala
      at: 6/10
      for:
        - name
        - author
    - work: tdv
      at: abdullatif-el-kudsi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shifa-al-mutaallim
  name:
    ar: شفاء المتألم في آداب المعلم والمتعلم
    en: Shifa al-Muta'allim fi Adab al-Mu'allim wa-l-Muta'allim
    translit: Shifāʼ al-mutaʼallim fī ādāb al-muʻallim wa-al-mutaʻallim
  genres:
    - piety
  prominence: 2
  sources:
    - work: kashf
      at: 2/1056
      for:
        - name
        - author
    - work: hadiyya
      at: 1/616
      for:
        - name
        - author
    - work: kahhala
      at: 6/10
      for:
        - name
        - author
    - work: tdv
      at: abdullatif-el-kudsi
      for:
        - name
        - author
  review:
    status: model-labelled
