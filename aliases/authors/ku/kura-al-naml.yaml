id: kura-al-naml
name:
  ar: كراع النمل
  en: Kura al-Naml
died: after 309
prominence: 2
regions:
  - egypt
aliases:
  full:
    - علي بن الحسن
  kunya:
    - أبو الحسن
  nisba:
    - الهنائي
    - الأزدي
ids:
  shamela: 2327
  openiti: 0309KuracNaml
  tdv: kuraunneml
sources:
  - work: kahhala
    at: 7/71
    for:
      - name
    says:
      died: alive in 307
  - work: hadiyya
    at: 1/676
    for:
      - name
    says:
      died: after 307
  - work: tdv
    at: kuraunneml
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
