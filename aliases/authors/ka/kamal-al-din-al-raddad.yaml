id: kamal-al-din-al-raddad
name:
  ar: كمال الدين الرداد
  en: Kamal al-Din al-Raddad
  translit: Kamāl al-Dīn al-Raddād
died: 923
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - yemen
aliases:
  full:
    - موسى بن زين العابدين بن أحمد
  nisba:
    - البكري
    - الزبيدي
sources:
  - work: kahhala
    at: 13/39
    for:
      - name
      - died
  - work: hadiyya
    at: 2/481
    for:
      - name
      - died
review:
  status: model-labelled
