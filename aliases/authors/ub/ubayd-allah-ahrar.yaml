id: ubayd-allah-ahrar
name:
  ar: عبيد الله أحرار
  en: Ubayd Allah Ahrar
  translit: ʻUbayd Allāh Aḥrār
born: 806
died: 895
prominence: 3
regions:
  - central-asia
aliases:
  known-as:
    - خواجه أحرار
ids:
  tdv: ubeydullah-ahrar
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
