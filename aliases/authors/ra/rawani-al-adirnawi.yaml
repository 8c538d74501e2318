id: rawani-al-adirnawi
name:
  ar: رواني الأدرنوي
  en: Rawani al-Adirnawi
  translit: Rawānī al-Adirnawī
died: 930
prominence: 2
fields:
  - poet
regions:
  - anatolia
aliases:
  ism:
    - إلياس
  regional:
    - Revânî
ids:
  tdv: revani
sources:
  - work: hadiyya
    at: 1/226
    for:
      - name
      - died
  - work: tdv
    at: revani
    for:
      - name
      - died
  - work: fihrist
    at: person_74160544675209982329
    for:
      - name
review:
  status: model-labelled
