id: muhammad-ibn-abd-al-salam-al-bannani
name:
  ar: محمد بن عبد السلام البناني
  en: Muhammad ibn Abd al-Salam al-Bannani
  translit: Muḥammad ibn ʻAbd al-Salām al-Bannānī
died: 1163
prominence: 2
school: maliki
fields:
  - jurist
  - traditionist
regions:
  - morocco
aliases:
  full:
    - محمد بن عبد السلام بن حمدون
  kunya:
    - أبو عبد الله
  nisba:
    - الفاسي
ids:
  tdv: bennani
sources:
  - work: kahhala
    at: 10/168
    for:
      - name
      - died
  - work: hadiyya
    at: 2/327
    for:
      - name
      - died
  - work: tdv
    at: bennani
    for:
      - name
      - died
review:
  status: model-labelled
