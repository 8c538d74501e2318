id: ghulam-hamadani-mushafi
name:
  ar: غلام همداني مصحفي
  en: Ghulam Hamadani Mushafi
  translit: Ghulām Hamadānī Muṣḥafī
died: 1240
prominence: 2
fields:
  - poet
regions:
  - south-asia
ids:
  tdv: mushafi
sources:
  - work: hadiyya
    at: 1/813
    for:
      - name
      - died
  - work: tdv
    at: mushafi
    for:
      - name
      - died
  - work: fihrist
    at: person_2745317
    for:
      - name
review:
  status: model-labelled
