id: abu-dharr-al-ghifari
name:
  ar: أبو ذر الغفاري
  en: Abu Dharr al-Ghifari
  translit: Abū Dharr al-Ghifārī
died: 32
prominence: 4
regions:
  - hijaz
aliases:
  full:
    - جندب بن جنادة
ids:
  tdv: ebu-zer-el-gifari
sources:
  - work: taqrib
    at: "8087"
    for:
      - name
      - died
  - work: tdv
    at: ebu-zer-el-gifari
    for:
      - name
      - died
review:
  status: model-labelled
