id: ali-ibn-isa-ibn-al-jarrah
name:
  ar: علي بن عيسى بن الجراح
  en: Ali ibn Isa ibn al-Jarrah
  translit: ʻAlī ibn ʻĪsá ibn al-Jarrāḥ
died: 334
prominence: 2
fields:
  - statesman
regions:
  - iraq
aliases:
  known-as:
    - ابن الجراح
  full:
    - علي بن عيسى بن داود بن الجراح
  kunya:
    - أبو الحسن
  nisba:
    - البغدادي
ids:
  tdv: ibnul-cerrah-ali-b-isa
sources:
  - work: kahhala
    at: 7/161
    for:
      - name
      - died
  - work: hadiyya
    at: 1/678
    for:
      - name
      - died
  - work: tdv
    at: ibnul-cerrah-ali-b-isa
    for:
      - name
      - died
review:
  status: model-labelled
