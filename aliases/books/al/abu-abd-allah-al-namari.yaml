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

- id: maani-al-hamasa-abu-abd-allah-al-namari
  name:
    ar: معاني الحماسة لأبي عبد الله النمري
    en: Ma'ani al-Hamasa li-Abi Abd Allah al-Namari
  genres:
    - poetry
  prominence: 1
  relations:
    commentary-on:
      - diwan-al-hamasa
  sources:
    - work: kahhala
      at: 4/33
      for:
        - name
        - author
    - work: hadiyya
      at: 1/306
      for:
        - name
        - author
  review:
    status: model-labelled
