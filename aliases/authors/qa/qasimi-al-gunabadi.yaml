id: qasimi-al-gunabadi
name:
  ar: قاسمي الگنابادي
  en: Qasimi al-Gunabadi
  translit: Qāsimī al-Gunābādī
died: 982
prominence: 2
fields:
  - poet
regions:
  - iran
aliases:
  ism:
    - محمد قاسم
sources:
  - work: fihrist
    at: person_103566333
    for:
      - name
review:
  status: model-labelled
