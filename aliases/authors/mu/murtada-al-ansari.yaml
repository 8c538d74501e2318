id: murtada-al-ansari
name:
  ar: مرتضى الأنصاري
  en: Murtada al-Ansari
  translit: Murtaḍá al-Anṣārī
born: 1214
died: 1281
prominence: 3
school: jafari
tradition: twelver
regions:
  - iraq
aliases:
  known-as:
    - الشيخ الأنصاري
  full:
    - مرتضى بن محمد أمين
  nisba:
    - الأنصاري
    - الدزفولي
    - التستري
  epithet:
    - الشيخ الأعظم
ids:
  openiti: 1281MurtadaAnsari
  lc: n85281173
  tdv: ensari-seyh-murtaza
sources:
  - work: tdv
    for:
      - born
      - died
review:
  status: model-labelled
