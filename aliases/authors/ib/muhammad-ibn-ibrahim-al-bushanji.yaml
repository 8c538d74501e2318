id: muhammad-ibn-ibrahim-al-bushanji
name:
  ar: محمد بن إبراهيم البوشنجي
  en: Muhammad ibn Ibrahim al-Bushanji
  translit: Muḥammad ibn Ibrāhīm al-Būshanjī
born: 204
died: 291 or 290
prominence: 2
fields:
  - traditionist
  - jurist
regions:
  - khurasan
aliases:
  full:
    - محمد بن إبراهيم بن سعيد
  kunya:
    - أبو عبد الله
  nisba:
    - العبدي
ids:
  tdv: busenci-muhammed-b-ibrahim
sources:
  - work: kahhala
    at: 8/202
    for:
      - name
      - born
    says:
      died: 291
  - work: hadiyya
    at: 2/22
    for:
      - name
    says:
      died: 290
  - work: tdv
    at: busenci-muhammed-b-ibrahim
    for:
      - name
      - born
    says:
      died: 291
review:
  status: model-labelled
