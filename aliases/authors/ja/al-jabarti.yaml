id: al-jabarti
name:
  ar: الجبرتي
  en: al-Jabarti
  translit: al-Jabartī
born: 1167
died: 1237 or 1240
prominence: 4
school: hanafi
tradition: sunni
fields:
  - historian
regions:
  - egypt
teachers:
  - murtada-al-zabidi
aliases:
  full:
    - عبد الرحمن بن حسن
  nisba:
    - الجبرتي
    - المصري
    - الحنفي
ids:
  shamela: 729
  openiti: 1237Jabarti
  wikidata: Q658401
  viaf: "100256393"
  lc: n79135427
  tdv: ceberti-abdurrahman-b-hasan
note: Chronicler of Egypt under the late Ottomans, the French and Muhammad Ali.
sources:
  - work: kahhala
    at: 5/133
    for:
      - name
      - born
      - school
    says:
      died: 1237
  - work: hadiyya
    at: 1/556
    for:
      - name
      - born
      - school
    says:
      died: 1237
  - work: tdv
    at: ceberti-abdurrahman-b-hasan
    for:
      - name
      - born
      - teachers
    says:
      died: 1240
  - work: shamela
    says:
      died: 1237
review:
  status: model-labelled
