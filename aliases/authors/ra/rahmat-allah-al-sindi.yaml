id: rahmat-allah-al-sindi
name:
  ar: رحمة الله السندي
  en: Rahmat Allah al-Sindi
  translit: Raḥmat Allāh al-Sindī
died: 993 or 978
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - hijaz
aliases:
  full:
    - رحمة الله بن عبد الله بن إبراهيم
ids:
  tdv: sindi-rahmetullah-b-abdullah
sources:
  - work: kahhala
    at: 4/154
    for:
      - name
  - work: hadiyya
    at: 1/366
    for:
      - name
  - work: tdv
    at: sindi-rahmetullah-b-abdullah
    for:
      - name
    says:
      died: 993
review:
  status: model-labelled
