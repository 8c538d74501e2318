id: musaddad-ibn-musarhad
name:
  ar: مسدد بن مسرهد
  en: Musaddad ibn Musarhad
  translit: Musaddad ibn Musarhad
died: 228
prominence: 2
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - مسدد بن مسرهد بن مسربل
  kunya:
    - أبو الحسن
  nisba:
    - الأسدي
    - البصري
ids:
  tdv: musedded-b-muserhed
sources:
  - work: kahhala
    at: 12/224
    for:
      - name
      - died
  - work: hadiyya
    at: 2/428
    for:
      - name
      - died
  - work: tdv
    at: musedded-b-muserhed
    for:
      - name
      - died
review:
  status: model-labelled
