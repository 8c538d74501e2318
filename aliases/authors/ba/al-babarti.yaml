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
  tdv: baberti
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
