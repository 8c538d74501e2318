id: muhammad-ibn-sulayman-al-jazuli
name:
  ar: محمد بن سليمان الجزولي
  en: Muhammad ibn Sulayman al-Jazuli
  translit: Muḥammad ibn Sulaymān al-Jazūlī
born: about 807
died: about 870
prominence: 4
school: maliki
tradition: sunni
fields:
  - sufi
regions:
  - morocco
aliases:
  known-as:
    - الجزولي
  full:
    - محمد بن سليمان
  kunya:
    - أبو عبد الله
  nisba:
    - الجزولي
    - السملالي
    - الشاذلي
  epithet:
    - صاحب دلائل الخيرات
ids:
  openiti: 0870Jazuli
  viaf: "60346321"
  tdv: cezuli-muhammed-b-suleyman
note: Moroccan Shadhili Sufi, compiler of a much-recited book of blessings on the Prophet.
sources:
  - work: kahhala
    at: 10/52
    for:
      - name
    says:
      died: 870
  - work: hadiyya
    at: 2/204
    for:
      - name
      - school
    says:
      died: 870
  - work: tdv
    at: cezuli-muhammed-b-suleyman
    for:
      - name
review:
  status: model-labelled
