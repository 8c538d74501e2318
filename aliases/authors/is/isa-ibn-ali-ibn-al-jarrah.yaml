id: isa-ibn-ali-ibn-al-jarrah
name:
  ar: عيسى بن علي ابن الجراح
  en: Isa ibn Ali Ibn al-Jarrah
  translit: ʻĪsá ibn ʻAlī Ibn al-Jarrāḥ
died: 391
prominence: 1
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - عيسى بن علي بن عيسى
  kunya:
    - أبو القاسم
ids:
  openiti: 0391IbnJarrahWazir
sources:
  - work: openiti
    at: 0391IbnJarrahWazir
    for:
      - name
      - died
review:
  status: model-labelled
