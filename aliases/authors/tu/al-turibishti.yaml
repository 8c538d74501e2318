id: al-turibishti
name:
  ar: التوربشتي
  en: al-Turibishti
died: 661
prominence: 2
aliases:
  full:
    - فضل الله بن حسن
  kunya:
    - أبو عبد الله
  laqab:
    - شهاب الدين
  nisba:
    - التوربشتي
ids:
  shamela: 2789
  openiti: 0661Turibishti
  wikidata: Q25452029
sources:
  - work: hadiyya
    at: 1/821
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
