id: ali-ibn-al-hasan-al-khazraji
name:
  ar: علي بن الحسن الخزرجي
  en: Ali ibn al-Hasan al-Khazraji
died: 812
prominence: 2
regions:
  - yemen
aliases:
  full:
    - علي بن الحسن بن أبي بكر بن الحسن
  kunya:
    - أبو الحسن
  laqab:
    - موفق الدين
  nisba:
    - الخزرجي
    - الزبيدي
ids:
  shamela: 780
  openiti: 0812CaliKhazraji
  viaf: "55558138"
  tdv: hazreci-ali-b-hasan
sources:
  - work: kahhala
    at: 7/61
    for:
      - name
      - died
  - work: hadiyya
    at: 1/728
    for:
      - name
      - died
  - work: zirikli
    at: الخزرجي
    for:
      - name
      - died
  - work: tdv
    at: hazreci-ali-b-hasan
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
