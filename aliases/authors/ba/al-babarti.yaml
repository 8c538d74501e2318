id: al-babarti
name:
  ar: البابرتي
  en: al-Babarti
  translit: al-Bābartī
born: about 714
died: 786
prominence: 3
school: hanafi
tradition: sunni
theology: maturidi
fields:
  - jurist
regions:
  - egypt
teachers:
  - abu-hayyan-al-andalusi
  - abu-al-thana-al-isfahani
aliases:
  full:
    - محمد بن محمد بن محمود
  kunya:
    - أبو عبد الله
  laqab:
    - أكمل الدين
  nisba:
    - البابرتي
    - الرومي
    - الحنفي
ids:
  shamela: 560
  openiti: 0786IbnMuhammadBabarti
  wikidata: Q12180143
  viaf: "100391044"
  tdv: baberti
sources:
  - work: kahhala
    at: 11/298
    for:
      - name
      - died
      - school
    says:
      born: 710
  - work: hadiyya
    at: 2/171
    for:
      - name
      - died
      - school
    says:
      born: 712
  - work: tdv
    at: baberti
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
