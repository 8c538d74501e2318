id: anwar-al-jundi
name:
  ar: أنور الجندي
  en: Anwar al-Jundi
died: 1422
prominence: 2
regions:
  - egypt
ids:
  shamela: 1407
  tdv: cundi-enver
sources:
  - work: tdv
    at: cundi-enver
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
