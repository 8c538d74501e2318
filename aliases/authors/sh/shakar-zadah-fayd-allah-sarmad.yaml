id: shakar-zadah-fayd-allah-sarmad
name:
  ar: شكر زاده فيض الله سرمد
  en: Shakar Zadah Fayd Allah Sarmad
  translit: Shakar Zādah Fayḍ Allāh Sarmad
died: 1202
prominence: 2
fields:
  - mathematician
regions:
  - anatolia
aliases:
  full:
    - فيض الله بن محمد
  regional:
    - Şekerzâde Feyzullah Sermed
ids:
  tdv: sekerzade-feyzullah-sermed
sources:
  - work: hadiyya
    at: 1/824
    for:
      - name
      - died
  - work: tdv
    at: sekerzade-feyzullah-sermed
    for:
      - name
      - died
review:
  status: model-labelled
