id: ahmad-ibn-ali-al-batti
name:
  ar: أحمد بن علي البتي
  en: Ahmad ibn Ali al-Batti
  translit: Aḥmad ibn ʻAlī al-Battī
died: 405 or 403
prominence: 1
fields:
  - litterateur
  - poet
regions:
  - iraq
aliases:
  full:
    - أحمد بن علي
  kunya:
    - أبو الحسن
ids:
  tdv: betti
sources:
  - work: kahhala
    at: 1/319
    for:
      - name
    says:
      died: 405
  - work: hadiyya
    at: 1/71
    for:
      - name
    says:
      died: 403
  - work: tdv
    at: betti
    for:
      - name
    says:
      died: 405
review:
  status: model-labelled
