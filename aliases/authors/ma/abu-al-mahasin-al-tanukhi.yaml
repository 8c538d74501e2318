id: abu-al-mahasin-al-tanukhi
name:
  ar: أبو المحاسن التنوخي
  en: Abu al-Mahasin al-Tanukhi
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
  - work: shamela
    for:
      - died
review:
  status: model-labelled
