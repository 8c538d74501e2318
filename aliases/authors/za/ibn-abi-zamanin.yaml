id: ibn-abi-zamanin
name:
  ar: ابن أبي زمنين
  en: Ibn Abi Zamanin
born: 324
died: 399
prominence: 2
school: maliki
aliases:
  full:
    - محمد بن عبد الله بن عيسى
  kunya:
    - أبو عبد الله
  nisba:
    - الإلبيري
    - المري
    - المالكي
ids:
  shamela: 181
  openiti: 0399IbnAbiZamanaynIlbiri
  wikidata: Q6532896
  tdv: ibn-ebu-zemenin
sources:
  - work: kahhala
    at: 10/229
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/58
    for:
      - name
      - died
  - work: zirikli
    at: ابن أبي زمنين
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-ebu-zemenin
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
