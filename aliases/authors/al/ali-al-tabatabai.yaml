id: ali-al-tabatabai
name:
  ar: علي الطباطبائي
  en: Ali al-Tabataba'i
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
review:
  status: model-labelled
