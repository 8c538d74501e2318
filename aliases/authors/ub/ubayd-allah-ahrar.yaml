id: ubayd-allah-ahrar
name:
  ar: عبيد الله أحرار
  en: Ubayd Allah Ahrar
  translit: ʻUbayd Allāh Aḥrār
born: 806
died: 895
prominence: 3
fields:
  - sufi
regions:
  - central-asia
aliases:
  known-as:
    - خواجه أحرار
ids:
  tdv: ubeydullah-ahrar
sources:
  - work: hadiyya
    at: 1/650
    for:
      - name
      - died
  - work: tdv
    at: ubeydullah-ahrar
    for:
      - name
      - died
review:
  status: model-labelled
