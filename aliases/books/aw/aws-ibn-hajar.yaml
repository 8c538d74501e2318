- id: diwan-aws-ibn-hajar
  name:
    ar: ديوان أوس بن حجر
    en: Diwan Aws ibn Hajar
    translit: Dīwān Aws ibn Ḥajar
  genres:
    - poetry
  prominence: 1
  sources:
    - work: openiti
      at: 0001AwsIbnHajar.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled
