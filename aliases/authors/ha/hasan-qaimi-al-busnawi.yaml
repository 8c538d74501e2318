id: hasan-qaimi-al-busnawi
name:
  ar: حسن قائمي البوسنوي
  en: Hasan Qa'imi al-Busnawi
died: 1102
prominence: 1
fields:
  - poet
  - sufi
regions:
  - europe
aliases:
  known-as:
    - قائمي
  regional:
    - Kāimî
ids:
  tdv: kaimi
sources:
  - work: tdv
    at: kaimi
    for:
      - name
      - died
review:
  status: model-labelled
