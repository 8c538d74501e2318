- id: muthir-al-gharam-ila-ziyarat-al-khalil
  name:
    ar: مثير الغرام إلى زيارة الخليل
    en: Muthir al-Gharam ila Ziyarat al-Khalil
    translit: Muthīr al-gharām ilá ziyārat al-Khalīl
  genres:
    - history
  prominence: 1
  sources:
    - work: kashf
      at: 2/1589
      for:
        - author
    - work: hadiyya
      at: 1/201
      for:
        - name
        - author
    - work: kahhala
      at: 2/226
      for:
        - author
    - work: fihrist
      at: work_7712
      for:
        - name
        - author
  review:
    status: model-labelled
