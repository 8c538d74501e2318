- id: masail-abi-bakr-ibn-zarb
  name:
    ar: مسائل أبي بكر بن زرب
    en: Masa'il Abi Bakr ibn Zarb
  role: compiler
  genres:
    - maliki-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 3/208
      for:
        - name
        - author
    - work: hadiyya
      at: 1/275
      for:
        - name
        - author
    - work: idah
      at: 2/474
      for:
        - name
        - author
  review:
    status: model-labelled
