id: ahmad-fawzi-al-saati
name:
  ar: أحمد فوزي الساعاتي
  en: Ahmad Fawzi al-Sa'ati
  translit: Aḥmad Fawzī al-Sāʻātī
died: 14th century
prominence: 1
fields:
  - theologian
regions:
  - syria
aliases:
  nisba:
    - الدمشقي
ids:
  tdv: saati-ahmed-fevzi
sources:
  - work: kahhala
    at: 2/47
    for:
      - name
    says:
      died: alive before 1342
  - work: tdv
    at: saati-ahmed-fevzi
    for:
      - name
review:
  status: model-labelled
