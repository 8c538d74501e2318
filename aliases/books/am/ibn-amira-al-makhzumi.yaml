- id: al-tanbihat-ala-ma
  name:
    ar: التنبيهات على ما في التبيان من التمويهات
    en: al-Tanbihat ala ma fi al-Tibyan min al-Tamwihat
    translit: al-Tanbīhāt ʻalá mā fī al-Tibyān min al-tamwīhāt
  genres:
    - rhetoric
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/96
      for:
        - name
        - author
    - work: idah
      at: 1/323
      for:
        - author
    - work: kahhala
      at: 1/299
      for:
        - name
        - author
    - work: tdv
      at: ibn-amire
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarikh-mayurqa
  name:
    ar: تاريخ ميورقة
    en: Tarikh Mayurqa
  genres:
    - history
  prominence: 1
  ids:
    openiti: 0658IbnCamiraMakhzumi.TarikhMayurqa
  sources:
    - work: openiti
      at: 0658IbnCamiraMakhzumi.TarikhMayurqa
      for:
        - name
        - author
  review:
    status: model-labelled
