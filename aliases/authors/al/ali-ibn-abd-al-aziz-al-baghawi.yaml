id: ali-ibn-abd-al-aziz-al-baghawi
name:
  ar: علي بن عبد العزيز البغوي
  en: Ali ibn Abd al-Aziz al-Baghawi
  translit: ʻAlī ibn ʻAbd al-ʻAzīz al-Baghawī
died: 286 or 287
prominence: 2
fields:
  - traditionist
regions:
  - hijaz
aliases:
  full:
    - علي بن عبد العزيز بن المرزبان
  kunya:
    - أبو الحسن
ids:
  tdv: begavi-ali-b-abdulaziz
sources:
  - work: kahhala
    at: 7/124
    for:
      - name
    says:
      died: 286
  - work: hadiyya
    at: 1/674
    for:
      - name
    says:
      died: 287
  - work: tdv
    at: begavi-ali-b-abdulaziz
    for:
      - name
    says:
      died: 286
review:
  status: model-labelled
