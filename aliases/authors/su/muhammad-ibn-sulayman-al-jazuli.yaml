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
review:
  status: model-labelled
