id: ahmad-ibn-ali-al-dalaji
name:
  ar: أحمد بن علي الدلجي
  en: Ahmad ibn Ali al-Dalaji
died: 838
prominence: 1
regions:
  - egypt
aliases:
  full:
    - أحمد بن علي بن عبد الله
  laqab:
    - شهاب الدين
ids:
  shamela: 2403
  openiti: 0838ShihabDinDalji
  viaf: "90049701"
  tdv: delci
sources:
  - work: kahhala
    at: 2/13
    for:
      - name
      - died
  - work: hadiyya
    at: 1/124
    for:
      - name
      - died
  - work: tdv
    at: delci
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
