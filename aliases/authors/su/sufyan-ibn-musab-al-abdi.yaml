id: sufyan-ibn-musab-al-abdi
name:
  ar: سفيان بن مصعب العبدي
  en: Sufyan ibn Mus'ab al-Abdi
died: 2nd century
prominence: 1
fields:
  - poet
regions:
  - iraq
aliases:
  nisba:
    - العبدي
    - الكوفي
ids:
  tdv: sufyan-b-musab
sources:
  - work: tdv
    at: sufyan-b-musab
    for:
      - name
    says:
      died: 178
review:
  status: model-labelled
