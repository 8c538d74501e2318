- id: urjuzat-al-tilimsani-fi-al-faraid
  name:
    ar: أرجوزة التلمساني في الفرائض
    en: Urjuzat al-Tilimsani fi al-Fara'id
    translit: Urjūzat al-Tilimsānī fī al-farāʼiḍ
  genres:
    - inheritance
  prominence: 2
  sources:
    - work: tdv
      at: tilimsani-ibrahim-b-ebu-bekir
      for:
        - name
        - author
  review:
    status: model-labelled

- id: natijat-al-khiyar-wa-muzilat-al-ghiyar
  name:
    ar: نتيجة الخير ومزيلة الغير في نظم المغازي والسير
    en: Natijat al-Khiyar wa-Muzilat al-Ghiyar fi Nazm al-Maghazi wa-l-Siyar
    translit: Natījat al-khiyar wa-muzīlat al-ghiyar fī naẓm al-maghāzī wa-al-siyar
  genres:
    - sira
  prominence: 2
  sources:
    - work: tdv
      at: tilimsani-ibrahim-b-ebu-bekir
      for:
        - name
        - author
  review:
    status: model-labelled
