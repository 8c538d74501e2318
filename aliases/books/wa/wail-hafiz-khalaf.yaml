- id: al-muntakhab-min-wasaya-al-aba-li-al-abna
  name:
    ar: المنتخب من وصايا الآباء للأبناء
    en: al-Muntakhab min Wasaya al-Aba li-l-Abna
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 12774
  review:
    status: model-labelled

- id: bulugh-al-ghaya-min-tahdhib-bidayat-al-hidaya
  name:
    ar: بلوغ الغاية من تهذيب بداية الهداية
    en: Bulugh al-Ghaya min Tahdhib Bidayat al-Hidaya
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 37549
      publisher: دار البشير للثقافة والعلوم
  relations:
    abridgement-of:
      - bidayat-al-hidaya
  review:
    status: model-labelled
