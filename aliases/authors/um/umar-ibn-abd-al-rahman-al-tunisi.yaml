id: umar-ibn-abd-al-rahman-al-tunisi
name:
  ar: عمر بن عبد الرحمن التونسي
  en: Umar ibn Abd al-Rahman al-Tunisi
died: after 851
prominence: 1
fields:
  - astronomer
regions:
  - ifriqiya
aliases:
  full:
    - عمر بن عبد الرحمن بن أبي القاسم بن محمد بن زكريا
  nisba:
    - التونسي
sources:
  - work: kahhala
    at: 7/289
    for:
      - name
    says:
      died: alive in 851
  - work: hadiyya
    at: 1/793
    for:
      - name
review:
  status: model-labelled
