- id: al-radd-ala-al-shafii
  name:
    ar: الرد على الشافعي
    en: al-Radd ala al-Shafi'i
  genres:
    - maliki-fiqh
  prominence: 1
  editions:
    - shamela: 18261
      publisher: دار العرب
      place: تونس
      year: 1406/1986
  sources:
    - work: shamela
      at: "18261"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fadail-makka-li-abi-bakr-ibn-al-labbad
  name:
    ar: فضائل مكة لأبي بكر ابن اللباد
    en: Fada'il Makka li-Abi Bakr Ibn al-Labbad
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 11/309
      for:
        - name
        - author
  review:
    status: model-labelled
