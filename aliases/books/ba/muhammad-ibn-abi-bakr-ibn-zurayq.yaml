- id: rijal-al-muwatta-muhammad-ibn-abi-bakr-ibn-zurayq
  name:
    ar: رجال الموطأ لمحمد بن أبي بكر ابن زريق
    en: Rijal al-Muwatta li-Muhammad ibn Abi Bakr Ibn Zurayq
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 9/110
      for:
        - name
        - author
  review:
    status: model-labelled
