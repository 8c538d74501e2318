id: mahmud-al-shabistari
name:
  ar: محمود الشبستري
  en: Mahmud al-Shabistari
  translit: Maḥmūd al-Shabistarī
born: about 687
died: about 720
prominence: 3
fields:
  - sufi
  - poet
regions:
  - iran
aliases:
  known-as:
    - الشبستري
  full:
    - محمود بن عبد الكريم
  laqab:
    - سعد الدين
  nisba:
    - الشبستري
ids:
  viaf: "107030610"
  tdv: sebusteri
note: His year of death is given as 720 or about 740.
sources:
  - work: kahhala
    at: 12/174
    for:
      - name
    says:
      died: 720
  - work: hadiyya
    at: 2/407
    for:
      - name
    says:
      died: 720
  - work: tdv
    at: sebusteri
    for:
      - name
review:
  status: model-labelled
