id: al-mujaylidi
name:
  ar: المجيلدي
  en: al-Mujaylidi
died: 1094
prominence: 1
regions:
  - morocco
aliases:
  full:
    - أحمد بن سعيد
ids:
  shamela: 2916
  openiti: 1094IbnSacidMujaylidi
sources:
  - work: kahhala
    at: 1/234
    for:
      - name
      - died
  - work: hadiyya
    at: 1/163
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
