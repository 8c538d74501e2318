- id: maathir-i-jahangiri
  name:
    ar: مآثر جهانگيري
    en: Ma'athir-i Jahangiri
    translit: Maʼāthir-i Jahāngīrī
  language: fa
  genres:
    - history
  prominence: 1
  sources:
    - work: fihrist
      at: work_4657
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
