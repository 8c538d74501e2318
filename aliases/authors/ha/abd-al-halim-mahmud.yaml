id: abd-al-halim-mahmud
name:
  ar: عبد الحليم محمود
  en: Abd al-Halim Mahmud
born: 1328
died: 1398
prominence: 2
regions:
  - egypt
ids:
  shamela: 2466
sources:
  - work: takmila
    at: "272"
    for:
      - name
      - born
      - died
  - work: shamela
    says:
      died: 1397
disagreements:
  - about: died
    shamela: 2466
    reason: He died in October 1978, which falls in 1398.
review:
  status: model-labelled
