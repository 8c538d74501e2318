id: abu-abd-allah-al-zuhri-al-andalusi
name:
  ar: أبو عبد الله الزهري الأندلسي
  en: Abu Abd Allah al-Zuhri al-Andalusi
  translit: Abū ʻAbd Allāh al-Zuhrī al-Andalusī
died: 617
prominence: 1
fields:
  - traditionist
  - grammarian
aliases:
  ism:
    - محمد
sources:
  - work: kahhala
    at: 8/265
    for:
      - name
      - died
  - work: kahhala
    at: 10/47
    for:
      - name
      - died
  - work: hadiyya
    at: 2/110
    for:
      - name
      - died
review:
  status: model-labelled
