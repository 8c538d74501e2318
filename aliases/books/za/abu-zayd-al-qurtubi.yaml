- id: thamaniyat-abi-zayd
  name:
    ar: ثمانية أبي زيد
    en: Thamaniyat Abi Zayd
    translit: Thamāniyat Abī Zayd
  genres:
    - maliki-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/512
      for:
        - name
        - author
    - work: idah
      at: 1/346
      for:
        - name
        - author
    - work: kahhala
      at: 5/113
      for:
        - name
        - author
  review:
    status: model-labelled
