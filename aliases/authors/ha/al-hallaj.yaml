id: al-hallaj
name:
  ar: الحلاج
  en: al-Hallaj
  translit: al-Ḥallāj
born: about 244
died: 309
prominence: 5
fields:
  - sufi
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
  - work: kahhala
    at: 4/63
    for:
      - name
      - died
  - work: hadiyya
    at: 1/304
    for:
      - name
      - died
  - work: tdv
    at: hallac-i-mansur
    for:
      - name
      - died
review:
  status: model-labelled
