id: ali-ibn-abi-bakr-al-harawi
name:
  ar: علي بن أبي بكر الهروي
  en: Ali ibn Abi Bakr al-Harawi
died: 611
prominence: 2
regions:
  - syria
aliases:
  known-as:
    - السائح الهروي
  full:
    - علي بن أبي بكر بن علي
  kunya:
    - أبو الحسن
  nisba:
    - الهروي
    - الموصلي
ids:
  shamela: 1931
  openiti: 0611CaliHarawi
  tdv: herevi-ali-b-ebu-bekir
sources:
  - work: kahhala
    at: 7/47
    for:
      - name
      - died
  - work: hadiyya
    at: 1/705
    for:
      - name
      - died
  - work: zirikli
    at: أبو الحسن الهروي
    for:
      - name
      - died
  - work: tdv
    at: herevi-ali-b-ebu-bekir
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
