id: nafi-ibn-al-abbas-al-jawhari
name:
  ar: نافع بن العباس الجوهري
  en: Nafi ibn al-Abbas al-Jawhari
died: after 419
prominence: 1
fields:
  - theologian
aliases:
  full:
    - نافع بن العباس بن جبير
  kunya:
    - أبو الحسن
  nisba:
    - الجوهري
sources:
  - work: kahhala
    at: 13/75
    for:
      - name
    says:
      died: alive in 419
  - work: hadiyya
    at: 2/489
    for:
      - name
    says:
      died: about 420
review:
  status: model-labelled
