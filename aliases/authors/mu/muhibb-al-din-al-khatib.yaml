id: muhibb-al-din-al-khatib
name:
  ar: محب الدين الخطيب
  en: Muhibb al-Din al-Khatib
born: 1303
died: 1389
prominence: 2
regions:
  - egypt
ids:
  shamela: 2467
  tdv: muhibbuddin-el-hatib
sources:
  - work: tdv
    at: muhibbuddin-el-hatib
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
