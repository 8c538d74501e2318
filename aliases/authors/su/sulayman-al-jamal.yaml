id: sulayman-al-jamal
name:
  ar: سليمان الجمل
  en: Sulayman al-Jamal
  translit: Sulaymān al-Jamal
died: 1204
prominence: 3
school: shafii
tradition: sunni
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
  tdv: cemel
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
