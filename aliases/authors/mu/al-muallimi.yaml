id: al-muallimi
name:
  ar: عبد الرحمن المعلمي
  en: Abd al-Rahman al-Mu'allimi
  translit: ʻAbd al-Raḥmān al-Muʻallimī
born: 1312 or 1313
died: 1386
prominence: 3
tradition: sunni
fields:
  - traditionist
regions:
  - yemen
  - south-asia
  - hijaz
aliases:
  known-as:
    - المعلمي
    - المعلمي اليماني
  full:
    - عبد الرحمن بن يحيى بن علي
  nisba:
    - المعلمي
    - اليماني
    - العتمي
ids:
  shamela: 178
sources:
  - work: zirikli
    at: المعلمي
    for:
      - name
      - died
    says:
      born: 1313
  - work: shamela
    for:
      - died
review:
  status: model-labelled
