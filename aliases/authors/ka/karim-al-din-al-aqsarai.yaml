id: karim-al-din-al-aqsarai
name:
  ar: كريم الدين الأقسرائي
  en: Karim al-Din al-Aqsara'i
died: 8th century
prominence: 2
fields:
  - historian
regions:
  - anatolia
aliases:
  full:
    - محمود بن محمد
  regional:
    - Kerîmüddin Aksarâyî
ids:
  tdv: aksarayi-kerimuddin
sources:
  - work: tdv
    at: aksarayi-kerimuddin
    for:
      - name
    says:
      died: 733
review:
  status: model-labelled
