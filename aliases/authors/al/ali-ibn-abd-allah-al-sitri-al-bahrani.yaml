id: ali-ibn-abd-allah-al-sitri-al-bahrani
name:
  ar: علي بن عبد الله الستري البحراني
  en: Ali ibn Abd Allah al-Sitri al-Bahrani
  translit: ʻAlī ibn ʻAbd Allāh al-Sitrī al-Baḥrānī
died: 1319
prominence: 1
tradition: twelver
fields:
  - theologian
regions:
  - oman
aliases:
  full:
    - علي بن عبد الله بن علي
sources:
  - work: kahhala
    at: 7/137
    for:
      - name
      - died
review:
  status: model-labelled
