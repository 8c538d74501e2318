id: gufti-al-adirnawi
name:
  ar: گفتي الأدرنوي
  en: Gufti al-Adirnawi
  translit: Guftī al-Adirnawī
died: 1088
prominence: 2
fields:
  - poet
aliases:
  regional:
    - Güftî
ids:
  tdv: gufti
sources:
  - work: tdv
    at: gufti
    for:
      - name
      - died
review:
  status: model-labelled
