id: ali-al-tabatabai
name:
  ar: علي الطباطبائي
  en: Ali al-Tabataba'i
born: 1161
died: 1231
prominence: 2
school: jafari
tradition: twelver
regions:
  - iraq
aliases:
  epithet:
    - صاحب الرياض
ids:
  openiti: 1231SayyidCaliTabatabai
sources:
  - work: kahhala
    at: 7/222
    for:
      - name
      - born
      - died
review:
  status: model-labelled
