- id: al-miftah-fi-al-nahw-abu-bakr-al-yafii-al-janadi
  name:
    ar: المفتاح في النحو لأبي بكر اليافعي الجندي
    en: al-Miftah fi al-Nahw li-Abi Bakr al-Yafi'i al-Janadi
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 3/66
      for:
        - name
        - author
    - work: hadiyya
      at: 1/234
      for:
        - name
        - author
  review:
    status: model-labelled
