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
fields:
  - jurist
  - legal-theorist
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
  - work: kahhala
    at: 12/216
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/425
    for:
      - name
      - died
  - work: tdv
    at: ensari-seyh-murtaza
    for:
      - name
      - born
      - died
review:
  status: model-labelled
