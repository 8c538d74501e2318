id: mahmud-abd-al-baqi-baqi
name:
  ar: محمود عبد الباقي باقي
  en: Mahmud Abd al-Baqi Baqi
  translit: Maḥmūd ʻAbd al-Bāqī Bāqī
born: 933
died: 1008
prominence: 3
fields:
  - poet
regions:
  - anatolia
aliases:
  regional:
    - Bâkî
ids:
  viaf: "88709578"
  tdv: baki--sair
sources:
  - work: hadiyya
    at: 1/495
    for:
      - born
      - died
  - work: tdv
    at: baki--sair
    for:
      - died
review:
  status: model-labelled
