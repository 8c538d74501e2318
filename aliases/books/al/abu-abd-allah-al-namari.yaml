- id: asma-al-fidda-wa-al-dhahab
  name:
    ar: أسماء الفضة والذهب
    en: Asma al-Fidda wa-l-Dhahab
    translit: Asmāʼ al-fiḍḍah wa-al-dhahab
  genres:
    - philology
  prominence: 1
  sources:
    - work: kashf
      at: 1/89
      for:
        - name
        - author
    - work: hadiyya
      at: 1/306
      for:
        - name
        - author
    - work: kahhala
      at: 4/33
      for:
        - name
        - author
  review:
    status: model-labelled
