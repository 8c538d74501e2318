id: muhammad-ibn-mahmud-al-samarqandi
name:
  ar: محمد بن محمود السمرقندي
  en: Muhammad ibn Mahmud al-Samarqandi
  translit: Muḥammad ibn Maḥmūd al-Samarqandī
died: about 780
prominence: 2
fields:
  - reciter
aliases:
  full:
    - محمد بن محمود بن محمد
  laqab:
    - شمس الدين
ids:
  tdv: semerkandi-muhammed-b-mahmud
sources:
  - work: kahhala
    at: 12/4
    for:
      - name
    says:
      died: 780
  - work: hadiyya
    at: 2/106
    for:
      - name
  - work: tdv
    at: semerkandi-muhammed-b-mahmud
    for:
      - name
review:
  status: model-labelled
