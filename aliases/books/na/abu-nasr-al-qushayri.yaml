- id: al-mudih-abu-nasr-al-qushayri
  name:
    ar: الموضح لأبي نصر القشيري
    en: al-Mudih li-Abi Nasr al-Qushayri
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 5/207
      for:
        - name
        - author
    - work: kashf
      at: 2/1904
      for:
        - name
        - author
    - work: idah
      at: 2/606
      for:
        - name
        - author
  review:
    status: model-labelled
