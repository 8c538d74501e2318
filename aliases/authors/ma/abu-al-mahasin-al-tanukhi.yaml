id: abu-al-mahasin-al-tanukhi
name:
  ar: أبو المحاسن التنوخي
  en: Abu al-Mahasin al-Tanukhi
born: 390
died: 442
prominence: 1
aliases:
  full:
    - المفضل بن محمد بن مسعر
  kunya:
    - أبو المحاسن
  nisba:
    - التنوخي
    - المعري
ids:
  shamela: 897
  openiti: 0442Tanukhi
sources:
  - work: kahhala
    at: 12/315
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
