id: ibn-abi-zamanin
name:
  ar: ابن أبي زمنين
  en: Ibn Abi Zamanin
died: 399
prominence: 2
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
