id: qinali-zadah-hasan-chalabi
name:
  ar: قنالي زاده حسن چلبي
  en: Qinali Zadah Hasan Chalabi
  translit: Qinālī Zādah Ḥasan Chalabī
died: 1012
prominence: 2
fields:
  - historian
regions:
  - anatolia
aliases:
  regional:
    - Kınalızâde Hasan Çelebi
sources:
  - work: fihrist
    at: person_73946477
    for:
      - name
review:
  status: model-labelled
