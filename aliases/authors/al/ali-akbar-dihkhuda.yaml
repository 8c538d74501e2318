id: ali-akbar-dihkhuda
name:
  ar: علي أكبر دهخدا
  en: Ali Akbar Dihkhuda
  translit: ʻAlī Akbar Dihkhudā
died: 1375
prominence: 3
regions:
  - iran
aliases:
  regional:
    - Dehkhoda
review:
  status: model-labelled
