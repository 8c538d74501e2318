- id: al-mutamad-abu-hafs-al-zanjani
  name:
    ar: المعتمد لأبي حفص الزنجاني
    en: al-Mu'tamad li-Abi Hafs al-Zanjani
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 7/297
      for:
        - name
        - author
    - work: hadiyya
      at: 1/782
      for:
        - name
        - author
    - work: kashf
      at: 2/1733
      for:
        - name
        - author
  review:
    status: model-labelled
