id: sayyid-ali-zadah
name:
  ar: سيد علي زاده
  en: Sayyid Ali Zadah
  translit: Sayyid ʻAlī Zādah
died: 931
prominence: 2
school: hanafi
regions:
  - anatolia
aliases:
  full:
    - يعقوب بن علي
  nisba:
    - البروسوي
sources:
  - work: kahhala
    at: 13/251
    for:
      - name
      - died
  - work: fihrist
    at: person_76183070
    for:
      - name
review:
  status: model-labelled
