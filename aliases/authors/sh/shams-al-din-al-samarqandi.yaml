id: shams-al-din-al-samarqandi
name:
  ar: شمس الدين السمرقندي
  en: Shams al-Din al-Samarqandi
died: about 702
prominence: 2
regions:
  - central-asia
aliases:
  full:
    - محمد بن أشرف
ids:
  viaf: "107495244"
  tdv: semerkandi-muhammed-b-esref
sources:
  - work: kahhala
    at: 9/63
    for:
      - name
    says:
      died: 600
  - work: hadiyya
    at: 2/106
    for:
      - name
  - work: tdv
    at: semerkandi-muhammed-b-esref
    for:
      - name
review:
  status: model-labelled
