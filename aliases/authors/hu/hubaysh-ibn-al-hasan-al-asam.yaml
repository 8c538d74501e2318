id: hubaysh-ibn-al-hasan-al-asam
name:
  ar: حبيش بن الحسن الأعسم
  en: Hubaysh ibn al-Hasan al-A'sam
  translit: Ḥubaysh ibn al-Ḥasan al-Aʻsam
died: 3rd century
prominence: 2
tradition: christian
fields:
  - translator
  - physician
regions:
  - iraq
aliases:
  full:
    - حبيش بن الحسن
  nisba:
    - الدمشقي
sources:
  - work: kahhala
    at: 3/189
    for:
      - name
    says:
      died: alive before 264
  - work: hadiyya
    at: 1/263
    for:
      - name
  - work: openiti
    at: 0300HubayshIbnHasan
    for:
      - name
review:
  status: model-labelled
