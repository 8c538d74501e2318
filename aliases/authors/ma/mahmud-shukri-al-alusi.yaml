id: mahmud-shukri-al-alusi
name:
  ar: محمود شكري الألوسي
  en: Mahmud Shukri al-Alusi
born: 1273
died: 1342
prominence: 2
aliases:
  full:
    - محمود شكري بن عبد الله بن محمود
  kunya:
    - أبو المعالي
  nisba:
    - الألوسي
    - البغدادي
ids:
  shamela: 166
  openiti: 1342MahmudShukriAlusi
  wikidata: Q12241253
  viaf: "47005120"
  lc: n84077213
  tdv: alusi-mahmud-sukri
sources:
  - work: kahhala
    at: 12/169
    for:
      - name
      - born
      - died
  - work: tdv
    at: alusi-mahmud-sukri
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
