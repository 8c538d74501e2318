id: al-junayd
name:
  ar: الجنيد البغدادي
  en: al-Junayd al-Baghdadi
  translit: al-Junayd al-Baghdādī
died: 297 or 298
prominence: 4
tradition: sunni
fields:
  - sufi
regions:
  - iraq
teachers:
  - al-muhasibi
aliases:
  known-as:
    - الجنيد
  full:
    - الجنيد بن محمد بن الجنيد
  kunya:
    - أبو القاسم
  nisba:
    - البغدادي
    - القواريري
    - النهاوندي
  epithet:
    - سيد الطائفة
ids:
  openiti: 0298Junayd
  viaf: "29521788"
  tdv: cuneyd-i-bagdadi
note: Leading Sufi master of Baghdad, to whom most Sufi lineages are traced.
sources:
  - work: kahhala
    at: 3/162
    for:
      - name
    says:
      died: 297
  - work: hadiyya
    at: 1/258
    for:
      - name
    says:
      died: 298
  - work: tdv
    at: cuneyd-i-bagdadi
    for:
      - name
    says:
      died: 297
review:
  status: model-labelled
