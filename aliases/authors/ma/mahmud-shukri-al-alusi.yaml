id: mahmud-shukri-al-alusi
name:
  ar: محمود شكري الألوسي
  en: Mahmud Shukri al-Alusi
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
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
