- id: adab-al-qadi-li-muhammad-ibn-samaa
  name:
    ar: أدب القاضي لمحمد بن سماعة
    en: Adab al-Qadi li-Muhammad ibn Sama'a
    translit: Adab al-qāḍī li-Muḥammad ibn Samāʻah
  genres:
    - governance
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/12
      for:
        - name
        - author
    - work: kahhala
      at: 10/57
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mahadir-wa-l-sijillat-muhammad-ibn-samaa
  name:
    ar: المحاضر والسجلات لمحمد بن سماعة
    en: al-Mahadir wa-l-Sijillat li-Muhammad ibn Sama'a
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 10/57
      for:
        - name
        - author
    - work: hadiyya
      at: 2/12
      for:
        - name
        - author
  review:
    status: model-labelled
