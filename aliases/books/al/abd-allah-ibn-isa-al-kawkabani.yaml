- id: al-hadaiq-al-mutlia-min-zuhur-abna-al-asr
  name:
    ar: الحدائق المطلعة من زهور أبناء العصر
    en: al-Hada'iq al-Mutli'a min Zuhur Abna al-Asr
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 6/99
      for:
        - name
        - author
  review:
    status: model-labelled
