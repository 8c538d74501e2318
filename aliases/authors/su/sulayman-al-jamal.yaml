id: sulayman-al-jamal
name:
  ar: سليمان الجمل
  en: Sulayman al-Jamal
  translit: Sulaymān al-Jamal
died: 1204
prominence: 3
school: shafii
tradition: sunni
fields:
  - exegete
  - jurist
regions:
  - egypt
aliases:
  known-as:
    - الجمل
  full:
    - سليمان بن عمر بن منصور
  nisba:
    - العجيلي
    - الأزهري
    - الشافعي
ids:
  shamela: 499
  openiti: 1204SulaymanJamal
  viaf: "298355184"
  tdv: cemel
sources:
  - work: kahhala
    at: 4/271
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/406
    for:
      - name
      - died
      - school
  - work: tdv
    at: cemel
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
