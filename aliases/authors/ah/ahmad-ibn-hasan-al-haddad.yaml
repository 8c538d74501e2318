id: ahmad-ibn-hasan-al-haddad
name:
  ar: أحمد بن حسن الحداد
  en: Ahmad ibn Hasan al-Haddad
born: 1127
died: 1204
prominence: 1
fields:
  - jurist
  - sufi
regions:
  - yemen
aliases:
  full:
    - أحمد بن حسن بن عبد الله بن علوي
sources:
  - work: kahhala
    at: 1/193
    for:
      - name
      - born
      - died
review:
  status: model-labelled
