- id: nizam-al-gharib
  name:
    ar: نظام الغريب
    en: Nizam al-Gharib
    translit: Niẓām al-gharīb
  genres:
    - dictionaries
  prominence: 2
  sources:
    - work: kashf
      at: 2/1959
      for:
        - name
        - author
    - work: hadiyya
      at: 1/807
      for:
        - name
        - author
    - work: kahhala
      at: 8/18
      for:
        - name
        - author
    - work: fihrist
      at: work_10951
      for:
        - name
        - author
  review:
    status: model-labelled
