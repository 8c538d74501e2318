- id: tarikh-istarabadh
  name:
    ar: تاريخ إستراباذ
    en: Tarikh Istarabadh
    translit: Tārīkh Istarābādh
  genres:
    - biography
  prominence: 2
  sources:
    - work: kashf
      at: 1/281
      for:
        - author
    - work: hadiyya
      at: 1/515
      for:
        - author
    - work: idah
      at: 1/213
      for:
        - author
    - work: kahhala
      at: 5/188
      for:
        - name
        - author
    - work: tdv
      at: idrisi-abdurrahman-b-muhammed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarikh-samarqand-li-abi-sad-al-idrisi
  name:
    ar: تاريخ سمرقند لأبي سعد الإدريسي
    en: Tarikh Samarqand li-Abi Sa'd al-Idrisi
    translit: Tārīkh Samarqand li-Abī Saʻd al-Idrīsī
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/515
      for:
        - name
        - author
    - work: kahhala
      at: 6/140
      for:
        - name
        - author
    - work: tdv
      at: idrisi-abdurrahman-b-muhammed
      for:
        - name
        - author
  review:
    status: model-labelled
