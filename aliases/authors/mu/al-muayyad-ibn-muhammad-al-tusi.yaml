id: al-muayyad-ibn-muhammad-al-tusi
name:
  ar: المؤيد بن محمد الطوسي
  en: al-Mu'ayyad ibn Muhammad al-Tusi
died: 617
prominence: 1
regions:
  - khurasan
aliases:
  full:
    - المؤيد بن محمد بن علي بن حسن
  kunya:
    - أبو الحسن
  laqab:
    - رضي الدين
  nisba:
    - الطوسي
    - النيسابوري
ids:
  shamela: 1854
  openiti: 0617RadiDinTusi
sources:
  - work: hadiyya
    at: 2/483
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
