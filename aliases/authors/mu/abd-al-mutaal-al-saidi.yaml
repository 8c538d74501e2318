id: abd-al-mutaal-al-saidi
name:
  ar: عبد المتعال الصعيدي
  en: Abd al-Muta'al al-Sa'idi
died: 1391
prominence: 2
regions:
  - egypt
ids:
  shamela: 1111
  tdv: saidi-abdulmuteal
sources:
  - work: tdv
    at: saidi-abdulmuteal
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
