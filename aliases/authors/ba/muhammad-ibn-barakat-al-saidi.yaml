id: muhammad-ibn-barakat-al-saidi
name:
  ar: محمد بن بركات السعيدي
  en: Muhammad ibn Barakat al-Sa'idi
born: 420
died: 520
prominence: 2
fields:
  - grammarian
  - philologist
regions:
  - egypt
aliases:
  full:
    - محمد بن بركات بن هلال بن عبد الواحد
  kunya:
    - أبو عبد الله
  nisba:
    - السعيدي
    - المصري
sources:
  - work: kahhala
    at: 9/101
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/84
    for:
      - name
      - died
review:
  status: model-labelled
