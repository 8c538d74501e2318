- id: abdal-al-adwiya-li-sabur-ibn-sahl
  name:
    ar: أبدال الأدوية لسابور بن سهل
    en: Abdal al-Adwiya li-Sabur ibn Sahl
    translit: Abdāl al-adwiyah li-Sābūr ibn Sahl
  genres:
    - medicine
  prominence: 2
  sources:
    - work: kashf
      at: 1/2-3
      for:
        - name
        - author
    - work: hadiyya
      at: 1/380
      for:
        - name
        - author
    - work: kahhala
      at: 4/201
      for:
        - name
        - author
  review:
    status: model-labelled
