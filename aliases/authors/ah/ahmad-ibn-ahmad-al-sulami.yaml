id: ahmad-ibn-ahmad-al-sulami
name:
  ar: أحمد بن أحمد السلمي
  en: Ahmad ibn Ahmad al-Sulami
died: about 747
prominence: 1
fields:
  - reciter
regions:
  - andalus
aliases:
  full:
    - أحمد بن أحمد بن أحمد بن عامر
  kunya:
    - أبو جعفر
  nisba:
    - السلمي
    - الأندلسي
sources:
  - work: kahhala
    at: 1/145
    for:
      - name
      - died
  - work: hadiyya
    at: 1/109
    for:
      - name
    says:
      died: 747
review:
  status: model-labelled
