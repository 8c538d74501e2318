id: al-bashir-al-ibrahimi
name:
  ar: البشير الإبراهيمي
  en: al-Bashir al-Ibrahimi
  translit: al-Bashīr al-Ibrāhīmī
born: 1306
died: 1385
prominence: 3
tradition: sunni
fields:
  - thinker
  - litterateur
regions:
  - maghrib
aliases:
  known-as:
    - محمد البشير الإبراهيمي
ids:
  shamela: 2347
  tdv: ibrahimi-muhammed-besir
sources:
  - work: tdv
    at: ibrahimi-muhammed-besir
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
