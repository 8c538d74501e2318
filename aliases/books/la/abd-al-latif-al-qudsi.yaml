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

- id: iqtibas-raf-al-iltibas-fi-bayan-tariq-al-nas
  name:
    ar: اقتباس رفع الالتباس في بيان طريق الناس
    en: Iqtibas Raf al-Iltibas fi Bayan Tariq al-Nas
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/616
      for:
        - name
        - author
    - work: kashf
      at: 1/134
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nafhat-al-ashar-wa-rihlat-al-asrar
  name:
    ar: نفحة الأسحار ورحلة الأسرار
    en: Nafhat al-Ashar wa-Rihlat al-Asrar
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/616
      for:
        - name
        - author
    - work: kashf
      at: 2/1968
      for:
        - name
        - author
  review:
    status: model-labelled
