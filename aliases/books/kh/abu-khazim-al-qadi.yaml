- id: lubab-al-faraid
  name:
    ar: لباب الفرائض
    en: Lubab al-Fara'id
    translit: Lubāb al-farāʼiḍ
  genres:
    - inheritance
  prominence: 2
  sources:
    - work: kashf
      at: 2/1541
      for:
        - name
        - author
    - work: hadiyya
      at: 1/505
      for:
        - name
        - author
    - work: kahhala
      at: 5/101
      for:
        - name
        - author
  review:
    status: model-labelled

- id: adab-al-qadi-abu-khazim-al-qadi
  name:
    ar: أدب القاضي لأبي خازم القاضي
    en: Adab al-Qadi li-Abi Khazim al-Qadi
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 5/101
      for:
        - name
        - author
    - work: hadiyya
      at: 1/505
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mahadir-wa-l-sijillat-abu-khazim-al-qadi
  name:
    ar: المحاضر والسجلات لأبي خازم القاضي
    en: al-Mahadir wa-l-Sijillat li-Abi Khazim al-Qadi
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 5/101
      for:
        - name
        - author
    - work: hadiyya
      at: 1/505
      for:
        - name
        - author
  review:
    status: model-labelled
