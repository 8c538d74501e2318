id: al-uqayshir-al-asadi
name:
  ar: الأقيشر الأسدي
  en: al-Uqayshir al-Asadi
  translit: al-Uqayshir al-Asadī
died: about 80
prominence: 2
fields:
  - poet
regions:
  - iraq
aliases:
  full:
    - المغيرة بن عبد الله بن معرض
  kunya:
    - أبو معرض
ids:
  openiti: 0080UqayshirAsadi
  tdv: ukaysir
sources:
  - work: openiti
    at: 0080UqayshirAsadi
    for:
      - name
  - work: tdv
    at: ukaysir
    for:
      - name
review:
  status: model-labelled
