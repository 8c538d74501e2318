id: ibn-rafi-al-sallami
name:
  ar: ابن رافع السلامي
  en: Ibn Rafi al-Sallami
died: 774
prominence: 2
school: shafii
aliases:
  full:
    - محمد بن رافع
  kunya:
    - أبو المعالي
  laqab:
    - تقي الدين
ids:
  shamela: 681
  openiti: 0774IbnRaficSallami
  tdv: ibn-rafi
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
