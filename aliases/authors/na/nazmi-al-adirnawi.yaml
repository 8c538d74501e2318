id: nazmi-al-adirnawi
name:
  ar: نظمي الأدرنوي
  en: Nazmi al-Adirnawi
  translit: Naẓmī al-Adirnawī
died: after 967
prominence: 2
fields:
  - poet
aliases:
  regional:
    - Edirneli Nazmî
ids:
  tdv: edirneli-nazmi
sources:
  - work: tdv
    at: edirneli-nazmi
    for:
      - name
review:
  status: model-labelled
