- id: al-aqida-al-sahiha-al-mutawakkil-ala-allah-ismail
  name:
    ar: العقيدة الصحيحة للمتوكل على الله إسماعيل
    en: al-Aqida al-Sahiha li-l-Mutawakkil ala Allah Isma'il
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 2/287
      for:
        - name
        - author
    - work: hadiyya
      at: 1/219
      for:
        - name
        - author
    - work: idah
      at: 2/116
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-masail-al-murtadat-fima-yatamiduhu-al-qudat
  name:
    ar: المسائل المرتضاة فيما يعتمده القضاة
    en: al-Masa'il al-Murtadat fima Ya'tamiduhu al-Qudat
  genres:
    - zaydi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/219
      for:
        - author
      says:
        name: فوائد المسائل المرتضاة فيما يعتمده القضاة
    - work: idah
      at: 2/210
      for:
        - author
      says:
        name: فوائد المسائل المرتضاة فيما يعتمده القضاة
  review:
    status: model-labelled
