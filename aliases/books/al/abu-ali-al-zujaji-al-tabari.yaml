- id: al-tahdhib-abu-ali-al-zujaji-al-tabari
  name:
    ar: التهذيب لأبي علي الزجاجي الطبري
    en: al-Tahdhib li-Abi Ali al-Zujaji al-Tabari
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 3/284
      for:
        - name
        - author
    - work: kashf
      at: 1/517
      for:
        - name
        - author
  review:
    status: model-labelled
