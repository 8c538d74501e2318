id: ali-akbar-dihkhuda
name:
  ar: علي أكبر دهخدا
  en: Ali Akbar Dihkhuda
  translit: ʻAlī Akbar Dihkhudā
died: 1375
prominence: 3
fields:
  - philologist
regions:
  - iran
aliases:
  regional:
    - Dehkhoda
ids:
  tdv: dihhuda
sources:
  - work: tdv
    at: dihhuda
    for:
      - name
review:
  status: model-labelled
