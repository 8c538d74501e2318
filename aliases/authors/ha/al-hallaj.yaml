id: al-hallaj
name:
  ar: الحلاج
  en: al-Hallaj
  translit: al-Ḥallāj
born: about 244
died: 309
prominence: 5
regions:
  - iraq
  - iran
teachers:
  - sahl-al-tustari
  - al-junayd
aliases:
  known-as:
    - منصور الحلاج
  full:
    - الحسين بن منصور
  kunya:
    - أبو المغيث
  nisba:
    - الحلاج
    - البيضاوي
  regional:
    - Hallac-ı Mansur
ids:
  tdv: hallac-i-mansur
note: Sufi preacher and poet executed in Baghdad.
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
