- id: al-nafahat-al-qudsiyya
  name:
    ar: النفحات القدسية في شرح التدبيرات الإلهية
    en: al-Nafahat al-Qudsiyya fi Sharh al-Tadbirat al-Ilahiyya
  genres:
    - sufism
  prominence: 1
  relations:
    commentary-on:
      - al-tadbirat-al-ilahiyya
  sources:
    - work: kahhala
      at: 12/4
      for:
        - name
        - author
    - work: hadiyya
      at: 2/351
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-qina-al-mujib-an-hudud-anqa-mughrib
  name:
    ar: كشف القناع المعجب عن حدود عنقاء مغرب
    en: Kashf al-Qina al-Mu'jib an Hudud Anqa Mughrib
  genres:
    - sufism
  prominence: 1
  relations:
    commentary-on:
      - anqa-mughrib
  sources:
    - work: kahhala
      at: 12/4
      for:
        - name
        - author
    - work: idah
      at: 2/365
      for:
        - name
        - author
  review:
    status: model-labelled
