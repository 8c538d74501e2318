id: suzani-al-samarqandi
name:
  ar: سوزني السمرقندي
  en: Suzani al-Samarqandi
  translit: Sūzanī al-Samarqandī
died: about 569
prominence: 2
fields:
  - poet
regions:
  - central-asia
aliases:
  ism:
    - محمد
  laqab:
    - شمس الدين
ids:
  tdv: suzeni
sources:
  - work: hadiyya
    at: 2/97
    for:
      - name
    says:
      died: 569
  - work: tdv
    at: suzeni
    for:
      - name
  - work: fihrist
    at: person_96993142
    for:
      - name
review:
  status: model-labelled
