id: sadaqa-al-samiri
name:
  ar: صدقة السامري
  en: Sadaqa al-Samiri
died: after 620
prominence: 1
fields:
  - physician
regions:
  - syria
aliases:
  full:
    - صدقة بن منجا بن صدقة
  nisba:
    - السامري
sources:
  - work: kahhala
    at: 5/19
    for:
      - name
    says:
      died: 620
  - work: hadiyya
    at: 1/426
    for:
      - name
    says:
      died: 620
review:
  status: model-labelled
