id: isa-al-thaalibi
name:
  ar: عيسى الثعالبي
  en: Isa al-Tha'alibi
  translit: ʻĪsá al-Thaʻālibī
died: 1080
prominence: 2
school: maliki
fields:
  - traditionist
regions:
  - maghrib
  - hijaz
aliases:
  full:
    - عيسى بن محمد بن محمد
  nisba:
    - الجعفري
    - المغربي
sources:
  - work: kahhala
    at: 8/33
    for:
      - name
      - died
  - work: hadiyya
    at: 1/811
    for:
      - name
      - died
review:
  status: model-labelled
