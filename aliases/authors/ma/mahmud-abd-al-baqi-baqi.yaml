id: mahmud-abd-al-baqi-baqi
name:
  ar: محمود عبد الباقي باقي
  en: Mahmud Abd al-Baqi Baqi
  translit: Maḥmūd ʻAbd al-Bāqī Bāqī
born: 933
died: 1008
prominence: 3
regions:
  - anatolia
aliases:
  regional:
    - Bâkî
ids:
  viaf: "88709578"
  tdv: baki--sair
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
